// Where sentences start, judged from bytes alone, so that prose can be cut from the middle of a text.

import { Fingerprints } from "../../scan/fingerprints";
import { entriesIn, Style } from "../../text/lexicon";
import {
  byteAt,
  Char,
  codePointAt,
  isDigit,
  isLetter,
  isLower,
  isOneOf,
  isUpper,
  peek,
  previousChar,
} from "../../text/chars";
import { Span } from "../../text/span";
import {
  endsWith,
  lastIndexOf,
  skipBlanks,
  skipBlanksBack,
  skipLettersBack,
  startsWith,
  stepBack,
} from "../../text/walk";
import { opensBlock } from "./blocks";
import { Role } from "./role";
import { PROSE } from "./tables/roles";

/** A sentence is looked for no further back than this. */
export const MAX_SENTENCE_BYTES: usize = 1200;
const AWAITING = Role.Copula | Role.Preposition | Role.Or | Role.Bound | Role.Range;

/** What may end a sentence, or open or close something in which none ends. Of "。", the last two bytes are kept. */
const BOUNDARY_SIGNS = new Fingerprints(true);
const SIGN_ROWS: StaticArray<string> = [".\t !\t ?\t", "\n", "{ }", "\\]", "$$", "。"];
for (let row = 0; row < SIGN_ROWS.length; row++) {
  const signs = entriesIn(SIGN_ROWS[row], Style.Symbols);
  for (let index = 0; index < signs.length; index++)
    BOUNDARY_SIGNS.add(max(signs.at(index).start, signs.at(index).end - 2), signs.at(index).end, row);
}

function withoutEmphasis(start: usize, end: usize): usize {
  for (let count = 0; count < 3 && end > start && byteAt(end - 1) == Char.Star; count++) end--;
  return end;
}

function opensDisplay(at: usize, end: usize): bool {
  if (byteAt(at) == Char.Dollar) return peek(at + 1, end) == Char.Dollar || opensBlock(at + 1, end);
  return startsWith(at, end, "\\[") || opensBlock(startsWith(at, end, "\\(") ? skipBlanks(at + 2, end) : at, end);
}

/** Whether a line ends in a word such as "is", "not" or "with", in which no sentence does. */
function awaitsValue(start: usize, end: usize): bool {
  const word = skipLettersBack(start, end);
  return byteAt(word - 1) == Char.Space && (PROSE.entryAt(word, end).value & AWAITING) != 0;
}

/** Whether a sentence goes on past the line breaks from `lineEnd` to `next`: after a colon, or into a display. */
export function continuesPast(text: Span, lineEnd: usize, next: usize): bool {
  const start = text.start;
  if (endsWith(start, lineEnd, "\\[")) return true;
  const followsDollars = endsWith(start, lineEnd, "$$");
  const end = withoutEmphasis(start, followsDollars ? skipBlanksBack(start, lineEnd - 2) : lineEnd);
  if (end == start) return followsDollars;
  if (isOneOf(codePointAt(previousChar(start, end)), ":：{+=")) return true;
  const endsInWord =
    end > start + 1 && isLower(byteAt(end - 1)) && (isLetter(byteAt(end - 2)) || byteAt(end - 2) == Char.Apostrophe);
  if (!endsInWord) return false;
  return followsDollars || (next < text.end && opensDisplay(next, text.end)) || awaitsValue(start, end);
}

/** Where the display that closes at `end` opens, or 0. `$$` can be told from an opener only at a sentence's end. */
function displayStart(limit: usize, end: usize, takesDollars: bool): usize {
  const opener = endsWith(limit, end, "\\]") ? "\\[" : takesDollars && endsWith(limit, end, "$$") ? "$$" : "";
  return opener.length ? lastIndexOf(limit, end - 2, opener) : 0;
}

/** Whether a sentence ends with the two bytes at `at`, before `end`. */
function isStop(text: Span, at: usize, end: usize): bool {
  const next = at + 2;
  if (byteAt(at) < Char.FirstNonAscii)
    return next <= end && isOneOf(byteAt(at), ".!?") && byteAt(at + 1) == Char.Space && startsAfterStop(text, next);
  return next < end && codePointAt(previousChar(text.start, next)) == "。".charCodeAt(0);
}

/** Where the sentence that reaches `end` starts, no earlier than `floor`. With `isWhole`, it also ends there. */
export function sentenceStart(text: Span, floor: usize, end: usize, isWhole: bool): usize {
  const limit = stepBack(floor, end, MAX_SENTENCE_BYTES);
  let braces = 0;
  let seeksDisplays = true;
  for (let at = end; (at = BOUNDARY_SIGNS.findLast(limit, at));) {
    const char = byteAt(at);
    if (char == Char.CloseBrace || char == Char.OpenBrace) braces = max(braces + (char == Char.CloseBrace ? 1 : -1), 0);
    else if (char == Char.LineFeed) {
      const lineEnd = skipBlanksBack(limit, at);
      const isInBraces = braces > 0 && at == lineEnd;
      if (!isInBraces && !continuesPast(text, lineEnd, skipBlanks(at, end))) return at + 1;
      at = lineEnd;
    } else if (char != Char.Backslash && char != Char.Dollar) {
      if (!braces && isStop(text, at, end)) return at + 2;
    } else if (seeksDisplays && at + 2 <= end) {
      const opener = displayStart(limit, at + 2, isWhole);
      if (opener) at = opener;
      else seeksDisplays = false;
    }
  }
  return limit;
}

/** A capital or markup follows the stop, and no abbreviation such as "e.g." or "vs." ends in it. */
function startsAfterStop(text: Span, at: usize): bool {
  const isAbbreviation = (at >= text.start + 4 && byteAt(at - 4) == Char.Dot) || endsWith(text.start, at, " vs. ");
  const first = peek(at, text.end);
  const isMarkup = isOneOf(first, "\\$*") && !isDigit(byteAt(at - 3));
  return (isUpper(first) || first >= Char.FirstNonAscii || isMarkup) && !isAbbreviation;
}

/** Whether a text ends as no whole one does: in an operator, a comma or an open brace. */
export function breaksOff(text: Span): bool {
  let braces = 0;
  for (let at = text.start; at < text.end; at++)
    braces += i32(byteAt(at) == Char.OpenBrace) - i32(byteAt(at) == Char.CloseBrace);
  const last = byteAt(text.end - 1);
  return braces > 0 || isOneOf(last, "+-/^_=(") || isOneOf(last, ",:\\<[");
}
