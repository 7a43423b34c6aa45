// Option letters as the answers to a math question that lists options.

import { ReadonlyList } from "../list";
import { Label, LabelKind, MAX_LETTER_ORDINAL, readLabel } from "../notation/label";
import { LabelledPart, labelledParts, startsValue } from "../notation/labelled-parts";
import { Bracket, Tok, Token } from "../notation/token";
import { byteAt, Char, isLetter, isUpper } from "../text/chars";

/** How far back a word such as "or" bears on a letter: "or maybe option D". */
const MAX_HEDGE_TOKENS = 4;

function isCapital(token: Token): bool {
  return token.kind == Tok.Word && token.text.length == 1 && isUpper(byteAt(token.text.start));
}

function isQuoteOrBracket(token: Token, bracket: Tok): bool {
  return token.kind == bracket ? token.id <= Bracket.Square : token.kind == Tok.Prime || token.kind == Tok.Underscore;
}

/** The letter that is all of these tokens, or 0. A small letter is a variable unless it is marked: `(b)`. */
export function loneOption(tokens: ReadonlyList<Token>): i32 {
  const label = readLabel(tokens, 0);
  if (label && label.end == tokens.length - 1 && label.letter) return label.letter;
  let first = 0;
  let last = tokens.length - 2;
  for (; first < last; first++, last--)
    if (!isQuoteOrBracket(tokens.at(first), Tok.Open) || !isQuoteOrBracket(tokens.at(last), Tok.Close)) return 0;
  return first == last && isCapital(tokens.at(first)) ? byteAt(tokens.at(first).text.start) : 0;
}

function followsHedge(tokens: ReadonlyList<Token>, start: i32, at: i32): bool {
  for (let before = at - 1; before >= max(start, at - MAX_HEDGE_TOKENS); before--) {
    const kind = tokens.at(before).kind;
    if (kind == Tok.Or || kind == Tok.Qualifier) return true;
    // The C of "or 5 C" is a unit.
    if (kind == Tok.Number) break;
  }
  return false;
}

/** Whether the capital at `at` is marked as an option, unlike those of `P(B)` and `(A + B)`. */
function isMarkedAsOption(tokens: ReadonlyList<Token>, at: i32, depth: i32, label: Label): bool {
  const next = tokens.at(at + 1);
  if (next.kind != Tok.Close)
    return (
      next.kind == tokens.at(label.end - 1).kind && (next.kind == Tok.Dot || next.kind == Tok.Colon) && at > label.end
    );
  const open = tokens.at(at - 1);
  if (open.kind != Tok.Open) return depth == 0;
  const isApplied =
    at - 1 > label.end && !open.isSpaced && tokens.at(at - 2).kind >= Tok.Word && tokens.at(at - 2).kind <= Tok.Symbol;
  return open.id != Bracket.Group && !isApplied;
}

/** Whether the text after an option's label offers another option. */
function offersAnother(tokens: ReadonlyList<Token>, label: Label): bool {
  for (let at = label.end, depth = 0; at < tokens.length - 1; at++) {
    const token = tokens.at(at);
    depth += i32(token.kind == Tok.Open) - i32(token.kind == Tok.Close);
    const letter = token.kind == Tok.Word && token.text.length == 1 ? byteAt(token.text.start) : 0;
    const offset = letter - (isUpper(label.letter) ? Char.UpperA : Char.LowerA);
    if (letter == label.letter || <u32>offset >= <u32>MAX_LETTER_ORDINAL) continue;
    if (isMarkedAsOption(tokens, at, depth, label) || followsHedge(tokens, label.end, at)) return true;
  }
  return false;
}

/** Where an option is asked for, `C: x` is no ratio, `(C)x` no product, and "(C), 14" no list. */
function goesOnAboutOption(tokens: ReadonlyList<Token>, label: Label): bool {
  let at = label.end;
  const next = tokens.at(at);
  if (next.kind == Tok.Comma) return !isCapital(tokens.at(at + 1)) && startsValue(tokens.at(at + 1));
  if (next.kind != Tok.Relation || !isLetter(byteAt(next.text.start))) return startsValue(next);
  // "(C) is correct", but not "(C) is wrong".
  while (tokens.at(at).kind != Tok.End && tokens.at(at).kind != Tok.Qualifier) at++;
  return tokens.at(at).kind == Tok.End;
}

/** The one option that an answer chooses, with or without its value; 0 if there is none. */
export function chosenOption(tokens: ReadonlyList<Token>): i32 {
  const label = readLabel(tokens, 0);
  const lone = loneOption(tokens);
  if (lone || !label || !label.letter) return lone;
  const count = labelledParts(tokens).length;
  const isLabel = count ? count == 1 : isUpper(label.letter) && goesOnAboutOption(tokens, label);
  return isLabel && !offersAnother(tokens, label) ? label.letter : 0;
}

/** The letter of a gold such as `\textbf{(C)}\ 14`, or 0. `C: …` names a curve, and `(c) …` a part. */
export function optionWithValue(parts: ReadonlyList<LabelledPart>): i32 {
  const label: Label | null = parts.length == 1 ? parts.last.label : null;
  return label && label.kind == LabelKind.Item && isUpper(label.letter) ? label.letter : 0;
}
