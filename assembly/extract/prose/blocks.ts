// Boxes and `<answer>` blocks: markup that encloses an answer.

import { mark, rewind } from "../../arena";
import { BYTES_PER_STEP, spend } from "../../budget";
import { ReadonlyList } from "../../list";
import { tokenize } from "../../notation/lexer";
import { ELLIPSIS } from "../../notation/tables/symbols";
import { Bracket, Tok, Token } from "../../notation/token";
import { findLastPair } from "../../scan/pair";
import { byteAt, Char, isBlank, isDigit, isLetter, isOneOf, peek } from "../../text/chars";
import { Lexicon, Style } from "../../text/lexicon";
import { Span } from "../../text/span";
import { closingBrace, indexOf, skipLetters, skipSpaces, startsWith, trimmed } from "../../text/walk";
import { PLACEHOLDERS } from "./tables/signs";

const MAX_UNBRACED_BYTES: usize = 100;

const enum Opener {
  Command = 1,
  Token,
  Tag,
  FinalTag,
}

/** A lost backslash is forgiven. */
const OPENERS = new Lexicon(Style.Symbols)
  .add("\\boxed \\fbox \\framebox boxed{ fbox{", Opener.Command)
  .add("<|begin_of_box|>", Opener.Token)
  .add("<answer>", Opener.Tag)
  .add("<final_answer>", Opener.FinalTag);

/** By `Opener`, from `Opener.Token`. */
const CLOSERS: StaticArray<string> = ["<|end_of_box|>", "</answer>", "</final_answer>"];

@unmanaged
export class Block {
  constructor(
    readonly isTag: bool,
    /** With its markup. */
    readonly outer: Span,
    readonly content: Span,
  ) {}
}

export function opensBlock(at: usize, end: usize): bool {
  return OPENERS.entryAt(at, end).value != 0;
}

/** Whether a box with braces or tokens opens at `at`. If it is no `Block`, then the text was cut off inside it. */
export function opensEnclosedBox(at: usize, end: usize): bool {
  const opener = OPENERS.entryAt(at, end);
  return opener.value == Opener.Token || (opener.value == Opener.Command && braceOf(at + opener.length, end) != 0);
}

function braceOf(nameEnd: usize, end: usize): usize {
  const open = byteAt(nameEnd - 1) == Char.OpenBrace ? nameEnd - 1 : skipSpaces(nameEnd, end);
  return peek(open, end) == Char.OpenBrace ? open : 0;
}

/** The block that opens at `at`, if it closes before `end`. */
export function readBlock(at: usize, end: usize): Block | null {
  const opener = OPENERS.entryAt(at, end);
  if (!opener.value) return null;
  const inside = at + opener.length;
  if (opener.value != Opener.Command) {
    const closer = CLOSERS[opener.value - Opener.Token];
    const close = indexOf(inside, end, closer);
    const outer = new Span(at, close + closer.length);
    return close ? new Block(opener.value != Opener.Token, outer, trimmed(inside, close)) : null;
  }
  const open = braceOf(inside, end);
  if (!open) return readUnbracedBox(at, skipSpaces(inside, end), end);
  const close = closingBrace(open, end);
  return close ? new Block(false, new Span(at, close + 1), trimmed(open + 1, close)) : null;
}

function endsUnbraced(at: usize, end: usize): bool {
  const char = byteAt(at);
  const next = peek(at + 1, end);
  if (char == Char.Backslash) return isOneOf(next, ")]") || opensBlock(at, end);
  if (char == Char.Space) return skipLetters(at + 1, end) > at + 2;
  return isOneOf(char, "$\n<") || (isOneOf(char, ".,;") && !isDigit(next));
}

/** `\boxed 5\sqrt3` means the whole value, which TeX would not give it. */
function readUnbracedBox(start: usize, first: usize, end: usize): Block | null {
  if (isLetter(peek(first, end)) && isLetter(peek(first + 1, end))) return null;
  let at = first;
  while (at < end && !endsUnbraced(at, end)) if (++at - first == MAX_UNBRACED_BYTES) return null;
  const content = trimmed(first, at);
  return content.length ? new Block(false, new Span(start, content.end), content) : null;
}

/** Where the markup of a box starts, given where its name does. */
export function boxStart(text: Span, name: usize): usize {
  if (name > text.start && byteAt(name - 1) == Char.Backslash) return name - 1;
  return name >= text.start + 2 && startsWith(name - 2, text.end, "<|") ? name - 2 : name;
}

/** A quick test that is true of every text with a box in it. */
export function mayHoldBox(start: usize, end: usize): bool {
  return findLastPair(start, end, "b".charCodeAt(0), "x".charCodeAt(0), 2) != 0;
}

/** Whether it is empty, or a format example such as "your answer" or "...". */
export function isPlaceholder(text: Span): bool {
  if (text.length <= 1) return !text.length || isBlank(byteAt(text.start)) || isOneOf(byteAt(text.start), "_*:.");
  for (let at = text.start; at < text.end; at++) if (isDigit(byteAt(at))) return false;
  const scratch = mark();
  const isEmpty = spend(text.length / BYTES_PER_STEP) && holdsNoValue(tokenize(text).tokens);
  rewind(scratch);
  return isEmpty;
}

function holdsNoValue(tokens: ReadonlyList<Token>): bool {
  for (let index = 0; index < tokens.length - 1; index++) {
    const token = tokens.at(index);
    if (token.kind == Tok.Word ? !PLACEHOLDERS.find(token.text) : !isMerePunctuation(token)) return false;
  }
  // A lone `\ge` answers a comparison.
  return tokens.length != 2 || tokens.at(0).kind != Tok.Relation;
}

function isMerePunctuation(token: Token): bool {
  if (token.kind == Tok.Unknown) return token.id == ELLIPSIS;
  if (token.kind == Tok.Open || token.kind == Tok.Close) return token.id != Bracket.Curly;
  return (
    token.kind == Tok.Relation || token.kind == Tok.Underscore || token.kind == Tok.Times || token.kind == Tok.Colon
  );
}
