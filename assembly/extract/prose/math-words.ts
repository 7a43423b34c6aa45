// Tells the letters that are notation from those that are words.

import { looksLikeNoun } from "../../notation/nouns";
import { WORDS } from "../../notation/tables/words";
import { idOf, kindOf, Tok } from "../../notation/token";
import { isScript } from "../../notation/unicode";
import { byteAt, Char, codePointAt, isBlank, isDigit, isOneOf, isUnspacedScript, peek } from "../../text/chars";
import { Span } from "../../text/span";
import { skipDigits, skipLetters, skipSpaces, skipWord, startsWith } from "../../text/walk";
import { Role } from "./role";
import { PROSE } from "./tables/roles";

function isOperator(char: i32): bool {
  return isOneOf(char, "+-*/^_=") || isOneOf(char, "<>");
}

function isNumberWordAt(at: usize, end: usize): bool {
  const kind = kindOf(WORDS.entryAt(at, end).value);
  return (
    kind == Tok.NumberWord ||
    kind == Tok.Scale ||
    kind == Tok.Denominator ||
    kind == Tok.Pi ||
    kind == Tok.Infinity ||
    kind == Tok.Root
  );
}

/** Where the word of the notation at `at` ends, or 0. "One way" and "a positive result" hold none. */
export function notationWordEnd(at: usize, end: usize, followsMath: bool): usize {
  const entry = WORDS.entryAt(at, end);
  return entry.value && isNotation(entry.value, at + entry.length, end, followsMath) ? at + entry.length : 0;
}

function isNotation(lexeme: i32, wordEnd: usize, end: usize, followsMath: bool): bool {
  const kind = kindOf(lexeme);
  if (kind == Tok.Scale || kind == Tok.Denominator || kind == Tok.Percent || kind == Tok.Meridiem) return followsMath;
  if (kind == Tok.Pi || kind == Tok.Infinity || kind == Tok.EmptySet || kind == Tok.NumberSet || kind == Tok.Unknown)
    return true;
  const takesOperand =
    kind == Tok.Function ||
    kind == Tok.Root ||
    kind == Tok.Fraction ||
    kind == Tok.Modulo ||
    (kind >= Tok.Plus && kind <= Tok.Divide);
  if (!takesOperand && kind != Tok.NumberWord) return false;
  const next = skipSpaces(wordEnd, end);
  const precedesWord = skipLetters(next, end) > next + 1;
  if (kind == Tok.NumberWord) return idOf(lexeme) > 1 || !precedesWord || isNumberWordAt(next, end);
  if (isOneOf(peek(next, end), ".,;:\n\0")) return false;
  return precedesWord ? isNumberWordAt(next, end) : !startsWith(next, end, "a ");
}

/** Whether letters at `at` go on from the mathematics whose last byte is `mathByte`, as in `2in` or `x+or`. */
export function touchesMath(at: usize, mathByte: i32): bool {
  return (
    mathByte != 0 &&
    !isBlank(byteAt(at - 1)) &&
    (isDigit(mathByte) || isOperator(mathByte) || mathByte >= Char.FirstNonAscii)
  );
}

/** Where "that's" or "y-intercept" ends, given where its first letters do. */
export function compoundEnd(at: usize, wordEnd: usize, end: usize): usize {
  const joiner = peek(wordEnd, end);
  if (joiner != Char.Apostrophe && joiner != Char.Minus) return wordEnd;
  const tail = new Span(wordEnd + 1, skipLetters(wordEnd + 1, end));
  const isJoined =
    joiner == Char.Apostrophe
      ? tail.length > 0
      : tail.length > 2 && (looksLikeNoun(tail) || wordEnd > at + 2) && !WORDS.find(tail);
  return isJoined ? tail.end : wordEnd;
}

/** Where "3-digit" ends, or 0 if the number at `at` starts no such word. */
export function numberAdjectiveEnd(at: usize, end: usize): usize {
  const hyphen = skipDigits(at, end);
  const wordEnd = peek(hyphen, end) == Char.Minus ? skipLetters(hyphen + 1, end) : hyphen;
  const isAdjective =
    wordEnd > hyphen + 3 && looksLikeNoun(new Span(hyphen + 1, wordEnd)) && !WORDS.entryAt(hyphen + 1, end).value;
  return isAdjective ? wordEnd : 0;
}

/** Whether the one letter at `at` is "a" or "I" before a word. */
export function isOneLetterWord(at: usize, end: usize, mathByte: i32): bool {
  const next = skipSpaces(at + 1, end);
  if (!isOneOf(byteAt(at), "aAI") || next == at + 1 || skipLetters(next, end) <= next + 1) return false;
  const isVariable = isOperator(mathByte) || PROSE.entryAt(next, end).value & (Role.Copula | Role.And | Role.Or);
  return !isVariable || (byteAt(at) == Char.UpperI && !startsWith(next, end, "is"));
}

/** Whether ASCII letters with no role are a name or a product, by the signs round them. */
export function standsInMath(word: Span, end: usize, mathByte: i32): bool {
  const next = skipSpaces(word.end, end);
  const after = peek(next, end);
  if (after == Char.Equals) return true;
  const touchesNext =
    next == word.end &&
    (isDigit(after) || isOneOf(after, "^_(") || (after >= Char.FirstNonAscii && isScript(codePointAt(next))));
  return touchesNext || ((isOneOf(after, "+-/<>") || isOperator(mathByte)) && !looksLikeNoun(word));
}

/** Whether what starts at `inside` an opening bracket is a remark in words. */
export function startsRemark(inside: usize, end: usize): bool {
  if (inside >= end) return false;
  if (PROSE.entryAt(inside, end).value || isUnspacedScript(codePointAt(inside))) return true;
  const word = new Span(inside, skipWord(inside, end));
  return word.length > 0 && looksLikeNoun(word) && !WORDS.entryAt(inside, end).value;
}
