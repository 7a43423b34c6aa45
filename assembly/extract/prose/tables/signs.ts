// Punctuation and markup.

import { Lexicon, Style } from "../../../text/lexicon";

export const enum Sign {
  None,
  FullStop,
  Question,
  LineBreak,
  Comma,
  Decoration,
}

export const SIGNS = new Lexicon(Style.Symbols)
  .add("。 । ！", Sign.FullStop)
  .add("? ？ ؟", Sign.Question)
  .add("\u2028 \u2029 \u0085 <br> <br/>", Sign.LineBreak)
  .add(", ; ， ； 、 ،", Sign.Comma)
  .add('** __ ` " # } \\) \\] “ ” « » 「 」 『 』 【 】 • ✅ ✓ ✔', Sign.Decoration)
  .add("\u00a0 \u3000 \u200b \u200e \u200f \ufe0f \ufffd", Sign.Decoration)
  .add("<b> </b> <i> </i> <u> </u> <em> </em> <strong> </strong>", Sign.Decoration)
  .add("∎ □ ■ $\\blacksquare$ $\\square$ \\blacksquare \\qed \\checkmark", Sign.Decoration);

/** The tokens of chat templates that do not have the usual shape of a tag. */
export const TURN_TOKENS = new Lexicon(Style.Symbols)
  .add("[EOS] [EOT] <|start|>assistant <|im_start|>assistant", 1)
  .add("<|open|>response<|sep|> <|close|>response<|sep|> <|close|>message<|sep|>", 1);

/** What strikes text out or makes it a drawing; each holds its place in `STRIKE_ENDS`, plus one. */
export const STRIKE_STARTS = new Lexicon(Style.Symbols);
export const STRIKE_ENDS: StaticArray<string> = ["~~", "</del>", "</s>", "</strike>", "-->", "[/asy]"];
STRIKE_STARTS.add("~~", 1).add("<del>", 2).add("<s>", 3).add("<strike>", 4).add("<!--", 5).add("[asy]", 6);

/** What a prompt's format example holds in place of an answer. */
export const PLACEHOLDERS = new Lexicon(Style.Phrases).add(
  "answer|ans|your|my|the|final|here|letter|number|value|result|solution|insert|goes|expression|答案",
  1,
);
