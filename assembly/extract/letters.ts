// Reads one word of option letters, with its brackets and markup.

import { toAscii } from "../notation/unicode";
import { verifier, Verifier } from "../settings";
import {
  byteAt,
  Char,
  codePointAt,
  isAlphabetic,
  isBlank,
  isDigit,
  isLetterOrDigit,
  isLower,
  isOneOf,
  isUpper,
  peek,
  widthAt,
} from "../text/chars";
import { Span } from "../text/span";
import { skipSpaces, skipWord, startsWith } from "../text/walk";
import { Writer } from "../text/writer";
import { tagEnd } from "./reasoning";
import { OTHER_LETTERS, Punctuation, PUNCTUATION, WORD_LETTERS, Wrapper, WRAPPERS } from "./tables/letters";
import { PROSE, Role } from "./tables/prose";

const MAX_WRAPPERS = 12;
const CYRILLIC_LEAD = 0xd0;
/** A to H. */
const EARLY_LETTERS: u32 = 0xff;
/** The words that may follow a letter which could be an article. */
const CONTINUES = Role.Copula | Role.And | Role.Or | Role.Subordinator | Role.Hedge;

/** A set of option letters; bit 0 is A. */
@unmanaged
export class Letters {
  /** Whether they are offered as alternatives, which matches no gold. */
  isHedged: bool = false;
  /** The bracket or punctuation after the first letter, or 0. */
  marking: i32 = 0;
  /** Where the letters and their brackets end. */
  next: usize = 0;
  /** Whether only punctuation follows on the line. */
  endsLine: bool = false;

  constructor(
    public set: u32,
    public extent: Span,
  ) {}

  add(other: Letters, isAlternative: bool): void {
    if (other.isHedged || (isAlternative && other.set != this.set)) this.isHedged = true;
    this.set |= other.set;
    this.extent.start = min(this.extent.start, other.extent.start);
    this.extent.end = max(this.extent.end, other.extent.end);
    if (other.next > this.next) this.endsLine = other.endsLine;
    this.next = max(this.next, other.next);
  }

  /** As Latin capitals, in alphabetical order. */
  get text(): Span {
    const out = new Writer();
    for (let rest = this.set; rest; rest &= rest - 1) out.byte(Char.UpperA + <i32>ctz(rest));
    return out.toSpan();
  }
}

/** Skips markup and the brackets of one direction. */
export function skipWrappers(at: usize, end: usize, brackets: Wrapper): usize {
  for (let count = 0; count < MAX_WRAPPERS; count++) {
    at = skipSpaces(at, end);
    if (peek(at, end) == Char.Backslash && peek(at + 1, end) == Char.Space) at++;
    else {
      const wrapper = WRAPPERS.match(at, end);
      if (wrapper != Wrapper.Plain && (wrapper != brackets || tagEnd(at, end))) break;
      at = WRAPPERS.matchEnd;
    }
  }
  return at;
}

/** The ASCII letter that the character at `at` is or stands for, or 0. */
function letterAt(at: usize, end: usize): i32 {
  let char = peek(at, end);
  if (char >= Char.FirstNonAscii && verifier == Verifier.MultilingualMultichoice) {
    char = OTHER_LETTERS.match(at, end);
    if (!char) char = toAscii(codePointAt(at));
  }
  return isUpper(char) || isLower(char) ? char : 0;
}

export function endsLine(at: usize, end: usize): bool {
  at = skipWrappers(at, end, Wrapper.Closing);
  if (PUNCTUATION.match(at, end) == Punctuation.Label) at = skipWrappers(PUNCTUATION.matchEnd, end, Wrapper.Closing);
  return isBlank(peek(at, end)) || tagEnd(at, end) != 0;
}

/** Whether what follows shows that it is no option letter: `C_1`, "B-cells", "I'm", `C = 5`, "A definite choice". */
function isPartOfText(letter: i32, after: usize, end: usize): bool {
  const touching = peek(after, end);
  if (isDigit(touching) || (after < end && isAlphabetic(codePointAt(after)))) return true;
  // Turkish joins its copula with an apostrophe: "B'dir".
  const joins =
    isOneOf(touching, peek(after + 1, end) == "d".charCodeAt(0) && letter != Char.UpperI ? "_^-(" : "_^-('") &&
    (isLetterOrDigit(peek(after + 1, end)) || peek(after + 1, end) == Char.OpenBrace);
  const next = skipSpaces(after, end);
  const elides = after + 3 < end && codePointAt(after) == "’".charCodeAt(0) && isLower(byteAt(after + 3));
  if (
    joins ||
    elides ||
    startsWith(after - 1, end, "E' ") ||
    startsWith(after, end, "++") ||
    peek(next, end) == Char.Equals
  )
    return true;
  if (touching == Char.CloseParen) return false;
  if (isLower(letter)) return WRAPPERS.match(after, end) == 0;
  // Several Cyrillic capitals are prepositions.
  const isCyrillic = byteAt(after - 1) >= Char.FirstNonAscii && byteAt(after - 2) == CYRILLIC_LEAD;
  if (!(isCyrillic || isOneOf(letter, WORD_LETTERS)) || next == after || skipWord(next, end) <= next + 1) return false;
  return (
    !(PROSE.match(next, end) & CONTINUES) &&
    !(letter != Char.UpperI && letter != Char.UpperA && verifier != Verifier.MultilingualMultichoice)
  );
}

function bitOf(letter: i32): u32 {
  return 1 << ((letter & ~0x20) - Char.UpperA);
}

/** One word of letters. Several must differ, and rise or be early in the alphabet: "DB" is two options, "DNA" none. */
export function readWord(start: usize, end: usize): Letters | null {
  const first = skipWrappers(start, end, Wrapper.Opening);
  const letter = letterAt(first, end);
  if (!letter) return null;
  let set = bitOf(letter);
  let at = first + widthAt(first);
  for (let next = letterAt(at, end); isUpper(letter) && isUpper(next); next = letterAt(at, end)) {
    if (set & bitOf(next) || (bitOf(next) < set && set > EARLY_LETTERS)) break;
    set |= bitOf(next);
    at += widthAt(at);
  }
  const letters = new Letters(set, new Span(first, at));
  letters.next = skipWrappers(at, end, Wrapper.Closing);
  letters.endsLine = endsLine(letters.next, end);
  if (!letters.endsLine && isPartOfText(letter, at, end)) return null;
  const bracket = letters.next == at ? at : skipWrappers(at, end, Wrapper.Plain);
  if (bracket < letters.next || PUNCTUATION.match(bracket, end) == Punctuation.Label)
    letters.marking = codePointAt(bracket);
  return letters;
}
