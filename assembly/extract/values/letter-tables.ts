// Option letters of other scripts, and what stands round a letter.

import { Lexicon, Style } from "../../text/lexicon";
import { Role } from "../prose/role";

/** Each holds the Latin capital that it stands for. */
export const OTHER_LETTERS = new Lexicon(Style.Symbols);

function row(latin: string, letters: string): void {
  OTHER_LETTERS.add(letters, latin.charCodeAt(0));
}

// Arabic, Bengali (two series), Devanagari, and the Cyrillic capitals that look like Latin ones.
row("A", "أ ا অ ক क А");
row("B", "ب ব খ ख В");
row("C", "ج ড গ ग С");
row("D", "د ঢ ঘ घ");
row("E", "Е");
row("H", "Н");
row("K", "К");
row("M", "М");
row("O", "О");
row("P", "Р");
row("T", "Т");
row("X", "Х");

/** Capitals that are also words: "A definite choice" and "I am"; Portuguese "O" and "E", and Spanish "Y". */
export const ENGLISH_WORD_LETTERS = "AI";
export const WORD_LETTERS = "AIOEY";

/** Words that are variables in mathematics, and verbs that pick an option. */
export const CHOICE_WORDS = new Lexicon(Style.Phrases)
  .add("a", Role.Filler)
  .add("i", Role.Filler | Role.Writer)
  .add("is false", Role.Rejection | Role.Copula)
  .add("e|y", Role.And)
  .add("o|au", Role.Or)
  .add("choose|select|pick|go with|going with|matches", Role.Copula | Role.Infinitive | Role.Approval);

export const enum Wrapper {
  /** Markdown and LaTeX. */
  Plain = 1,
  Opening,
  Closing,
  /** After a letter and before its option's text. */
  Stop,
}

export const WRAPPERS = new Lexicon(Style.Symbols)
  .add("* _ ` $ \" ' “ ” ‘ ’ « » { } ~ \\( \\) \\[ \\] \\, \\; \\! \\\t \\quad \\left \\right", Wrapper.Plain)
  .add("\\text \\textbf \\textit \\textrm \\mathrm \\mathbf \\mathit \\displaystyle \\underline", Wrapper.Plain)
  .add("<b> </b> <strong> </strong> \u00a0 \u3000 \u200e \u200f", Wrapper.Plain)
  .add("( [ < （ 【 ［ 「 『", Wrapper.Opening)
  .add(") ] > ） 】 ］ 」 』", Wrapper.Closing)
  .add(". : ． ： 。 ।", Wrapper.Stop);
