// Where formulas and brackets end.

import { readUpTo } from "../../budget";
import { toAscii } from "../../notation/unicode";
import { byteAt, Char, codePointAt, isBlank, isDigit, isLetter, peek, widthAt } from "../../text/chars";
import { Span } from "../../text/span";
import { indexOf, skipLetters, startsWith } from "../../text/walk";

/** What lies between the delimiters of the formula that opens at `at`, and where it ends. */
@unmanaged
export class Formula {
  constructor(
    readonly inside: Span,
    readonly end: usize,
  ) {}
}

/** The length of the delimiter at `at`, or 0 if none opens a formula there. */
export function delimiterLength(at: usize, end: usize): usize {
  const second = peek(at + 1, end);
  if (byteAt(at) == Char.Dollar) return second == Char.Dollar ? 2 : 1;
  if (byteAt(at) != Char.Backslash) return 0;
  return second == Char.OpenParen || second == Char.OpenSquare ? 2 : startsWith(at, end, "\\begin{") ? 6 : 0;
}

function readInline(inside: usize, end: usize): Formula | null {
  let close = inside;
  while (close < end && byteAt(close) != Char.Dollar && byteAt(close) != Char.LineFeed)
    close += byteAt(close) == Char.Backslash ? 2 : 1;
  const after = peek(readUpTo(inside, close) + 1, end);
  // In "$5 and $6" the second sign opens another amount.
  const opensAnother = isDigit(after) || (isBlank(byteAt(close - 1)) && (isLetter(after) || after == Char.Backslash));
  const isClosed = peek(close, end) == Char.Dollar && !(isDigit(peek(inside, end)) && opensAnother);
  return isClosed ? new Formula(new Span(inside, close), close + 1) : null;
}

/** `null` if the delimiter at `at` is never closed. */
export function readFormula(at: usize, end: usize): Formula | null {
  const inside = at + delimiterLength(at, end);
  if (inside == at + 1) return readInline(inside, end);
  const kind = byteAt(at + 1);
  const closer =
    kind == Char.Dollar ? "$$" : kind == Char.OpenParen ? "\\)" : kind == Char.OpenSquare ? "\\]" : "\\end{";
  const close = indexOf(inside, end, closer);
  if (!close) return null;
  // A stray `$$` must not swallow the paragraphs up to the next display.
  if (kind == Char.Dollar && indexOf(inside + 2, close - 2, "\n\n")) return null;
  if (closer.length == 2) return new Formula(new Span(inside, close), close + 2);
  const nameEnd = min(skipLetters(close + closer.length, end) + 1, end);
  return new Formula(new Span(at, close), byteAt(nameEnd - 1) == Char.Star ? min(nameEnd + 1, end) : nameEnd);
}

/** Where the brackets end that are open at `inside`, or else the line. */
export function bracketsEnd(inside: usize, end: usize): usize {
  let at = inside;
  for (let depth = 1; depth > 0 && at < end && byteAt(at) != Char.LineFeed; at += widthAt(at)) {
    const char = byteAt(at) < Char.FirstNonAscii ? byteAt(at) : toAscii(codePointAt(at));
    // `[` and `{` differ in one bit, as do `]` and `}`.
    depth += i32(char == Char.OpenParen || (char | 0x20) == Char.OpenBrace);
    depth -= i32(char == Char.CloseParen || (char | 0x20) == Char.CloseBrace);
  }
  return readUpTo(inside, min(at, end));
}
