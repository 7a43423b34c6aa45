// Cuts prose into mathematics, words and punctuation.

import { exceedLimit, isOverLimit, Limit, readUpTo } from "../budget";
import { looksLikeNoun } from "../notation/nouns";
import { WORDS } from "../notation/tables/words";
import { idOf, kindOf, Tok } from "../notation/token";
import { isScript, toAscii } from "../notation/unicode";
import {
  byteAt,
  Char,
  codePointAt,
  FIRST_EMOJI,
  isAlphabetic,
  isBlank,
  isDigit,
  isLetter,
  isLetterOrDigit,
  isOneOf,
  isUnspacedScript,
  isUpper,
  peek,
  widthAt,
} from "../text/chars";
import { Lexicon, Style } from "../text/lexicon";
import { Span } from "../text/span";
import {
  endsWith,
  indexOf,
  skipDigits,
  skipLetters,
  skipSpaces,
  skipUnspacedWord,
  skipWord,
  startsWith,
} from "../text/walk";
import { tagEnd } from "./reasoning";
import { PROSE, Role } from "./tables/prose";

export const enum Piece {
  /** The end of the text or of a line. */
  Break,
  FullStop,
  Question,
  Comma,
  Word,
  Math,
  Decoration,
}

const SIGNS = new Lexicon(Style.Symbols)
  .add("。 । ！", Piece.FullStop)
  .add("? ？ ؟", Piece.Question)
  .add(", ; ， ； 、 ،", Piece.Comma)
  .add('** __ ` " # } \\) \\] “ ” « » 「 」 【 】 • \u00a0 \u3000 \u200b \ufe0f \ufffd ✅ ✓ ✔', Piece.Decoration)
  .add("<b> </b> <strong> </strong> ∎ □ ■ $\\blacksquare$ $\\square$ \\blacksquare \\qed", Piece.Decoration);

const OPERATORS = "+-*/^_=<>";
const MAX_PIECES = 100_000;

@unmanaged
export class Pieces {
  kind: Piece = Piece.Break;
  start: usize = 0;
  /** Where the piece ends, and the next search starts. */
  at: usize;
  role: Role = Role.None;
  opensBold: bool = false;
  /** Whether a closing `!` after a number is a factorial rather than an exclamation. */
  readsFactorial: bool = true;
  /** The last byte of the piece before, if that was mathematics; else 0. */
  private lastMathByte: i32 = 0;
  /** No closing delimiter lies ahead, so none is searched for again. */
  private isUnclosed: bool = false;
  private count: i32 = 0;

  constructor(
    start: usize,
    public end: usize,
  ) {
    this.at = start;
  }

  next(): Piece {
    const previousEnd = this.at;
    do {
      this.start = this.at = skipSpaces(this.at, this.end);
      this.role = Role.None;
      this.kind = this.at < this.end ? this.read() : Piece.Break;
    } while (this.kind == Piece.Decoration);
    readUpTo(previousEnd, this.at);
    if (++this.count > MAX_PIECES) exceedLimit(Limit.Length);
    if (isOverLimit()) this.kind = this.take(Piece.Break, this.end);
    this.opensBold = endsWith(previousEnd, this.start, "**");
    this.lastMathByte = this.kind == Piece.Math ? byteAt(this.at - 1) : 0;
    return this.kind;
  }

  private take(kind: Piece, next: usize): Piece {
    this.at = min(next, this.end);
    return kind;
  }

  private read(): Piece {
    const at = this.at;
    const char = byteAt(at);
    if (isDigit(char)) return this.readNumber();
    if (isLetter(char)) return this.readWord(skipWord(at, this.end));
    if (char == Char.LineFeed) return this.take(Piece.Break, at + 1);
    const sign = SIGNS.match(at, this.end);
    if (char == Char.Dollar && !sign) return this.readDollar();
    if (sign == Piece.Comma && isDigit(this.lastMathByte) && isDigit(peek(at + 1, this.end)))
      return this.take(Piece.Math, at + 1);
    if (sign) return this.take(sign, SIGNS.matchEnd);
    if (char == Char.Backslash) return this.readCommand();
    if (char == Char.Less && tagEnd(at, this.end) && !PROSE.match(at, this.end))
      return this.take(Piece.Break, tagEnd(at, this.end));
    const point = codePointAt(at);
    if (isAlphabetic(point)) return this.readWord(skipWord(at, this.end));
    if (isUnspacedScript(point)) return this.readUnspacedWord();
    if (point >= FIRST_EMOJI && !toAscii(point)) return this.take(Piece.Decoration, at + 4);
    return this.readSign(toAscii(point), at + widthAt(at));
  }

  private readSign(char: i32, next: usize): Piece {
    const after = peek(next, this.end);
    if (isOneOf(char, "([{")) return this.readBrackets(next);
    if (char == Char.Dot && after == Char.Dot) return this.take(this.lastMathByte ? Piece.Math : Piece.Break, next + 2);
    if (char == Char.Dot && (!isDigit(after) || next - this.at > 1)) return this.take(Piece.FullStop, next);
    if (char == Char.Bang && !(this.lastMathByte && (this.readsFactorial || !this.endsSentence(next))))
      return this.take(Piece.FullStop, next);
    // A star that touches only one side is emphasis.
    if (char == Char.Star && !(this.lastMathByte && isBlank(byteAt(this.at - 1)) == isBlank(after) && after))
      return this.take(Piece.Decoration, next);
    const isRatio =
      char == Char.Colon &&
      isDigit(this.lastMathByte) &&
      isDigit(peek(skipSpaces(next, this.end), this.end)) &&
      isBlank(byteAt(this.at - 1)) == isBlank(after);
    if (!isRatio && (this.role = PROSE.match(this.at, this.end))) return this.take(Piece.Word, PROSE.matchEnd);
    return this.take(char == Char.Apostrophe && !this.lastMathByte ? Piece.Decoration : Piece.Math, next);
  }

  private endsSentence(at: usize): bool {
    const after = peek(skipSpaces(at, this.end), this.end);
    return isBlank(after) || isUpper(after) || after == Char.Less || startsWith(at, this.end, "**") || after >= 0xf0;
  }

  /** The 3 of "3-digit" is part of a word. */
  private readNumber(): Piece {
    const next = skipDigits(this.at, this.end);
    const wordEnd = peek(next, this.end) == Char.Minus ? skipLetters(next + 1, this.end) : next;
    const isAdjective =
      wordEnd > next + 3 && looksLikeNoun(new Span(next + 1, wordEnd)) && !WORDS.match(next + 1, this.end);
    return isAdjective ? this.take(Piece.Word, wordEnd) : this.take(Piece.Math, next);
  }

  private readDelimited(open: usize, closer: string, limit: usize): Piece {
    const close: usize = this.isUnclosed ? 0 : indexOf(open, limit, closer);
    if (!close) this.isUnclosed = true;
    return close ? this.take(Piece.Math, close + closer.length) : this.take(Piece.Decoration, open);
  }

  private readDollar(): Piece {
    const next = this.at + 1;
    if (peek(next, this.end) == Char.Dollar) return this.readDelimited(next + 1, "$$", this.end);
    let close = next;
    while (close < this.end && byteAt(close) != Char.Dollar && byteAt(close) != Char.LineFeed)
      close += byteAt(close) == Char.Backslash ? 2 : 1;
    const after = peek(readUpTo(next, close) + 1, this.end);
    // In "$5 and $6" the second sign opens another amount.
    const opensAnother = isDigit(after) || (isBlank(byteAt(close - 1)) && (isLetter(after) || after == Char.Backslash));
    const isMoney = isDigit(peek(next, this.end));
    if (peek(close, this.end) == Char.Dollar && !(isMoney && opensAnother)) return this.take(Piece.Math, close + 1);
    return this.take(isMoney ? Piece.Math : Piece.Decoration, next);
  }

  private readCommand(): Piece {
    const at = this.at;
    const second = peek(at + 1, this.end);
    if (second == Char.OpenParen) return this.readDelimited(at + 2, "\\)", this.end);
    if (second == Char.OpenSquare) return this.readDelimited(at + 2, "\\]", this.end);
    if (startsWith(at, this.end, "\\begin{") && this.readDelimited(at + 6, "\\end{", this.end) == Piece.Math) {
      return this.take(Piece.Math, skipLetters(this.at, this.end) + 1);
    }
    return second == Char.OpenBrace
      ? this.readBrackets(at + 2)
      : this.take(Piece.Math, max(skipLetters(at + 1, this.end), at + 2));
  }

  /** Brackets are one piece. A remark in them is dropped, unless it offers another value. */
  private readBrackets(inside: usize): Piece {
    let at = inside;
    for (let depth = 1; depth > 0 && at < this.end && byteAt(at) != Char.LineFeed; at += widthAt(at)) {
      const char = toAscii(codePointAt(at));
      depth += i32(isOneOf(char, "([{")) - i32(isOneOf(char, ")]}"));
    }
    const word = new Span(inside, skipWord(inside, this.end));
    const role = PROSE.match(inside, this.end);
    const isProse =
      role != Role.None ||
      (word.length > 0 && looksLikeNoun(word) && !WORDS.match(inside, this.end)) ||
      (inside < this.end && isUnspacedScript(codePointAt(inside)));
    const isRemark =
      byteAt(inside - 1) != Char.OpenBrace && isProse && !(role & (Role.Or | Role.Hedge | Role.WeakCopula));
    return this.take(isRemark || startsWith(inside, this.end, "i.e") ? Piece.Decoration : Piece.Math, at);
  }

  private readUnspacedWord(): Piece {
    if ((this.role = PROSE.match(this.at, this.end))) return this.take(Piece.Word, PROSE.matchEnd);
    if (this.isNotation(WORDS.match(this.at, this.end))) return this.take(Piece.Math, WORDS.matchEnd);
    return this.take(Piece.Word, skipUnspacedWord(this.at, this.end, PROSE));
  }

  /** Whether this entry of `WORDS`, just matched, is mathematics here. "One way" and "a positive result" are not. */
  private isNotation(value: i32): bool {
    const kind = kindOf(value);
    const end = WORDS.matchEnd;
    const next = skipSpaces(end, this.end);
    const precedesWord = skipLetters(next, this.end) > next + 1;
    if (kind == Tok.NumberWord) return idOf(value) > 1 || !precedesWord || this.isNumberWordAt(next, end);
    if (kind == Tok.Scale || kind == Tok.Denominator || kind == Tok.Percent || kind == Tok.Meridiem)
      return this.lastMathByte != 0;
    if (kind == Tok.Pi || kind == Tok.Infinity || kind == Tok.EmptySet || kind == Tok.NumberSet || kind == Tok.Unknown)
      return true;
    const isOperator =
      kind == Tok.Function ||
      kind == Tok.Root ||
      kind == Tok.Fraction ||
      kind == Tok.Modulo ||
      (kind >= Tok.Plus && kind <= Tok.Divide);
    if (!isOperator || isOneOf(peek(next, this.end), ".,;:\n\0")) return false;
    return precedesWord ? this.isNumberWordAt(next, end) : !startsWith(next, this.end, "a ");
  }

  /** Leaves the match of `WORDS` ending at `restore`, as it was. */
  private isNumberWordAt(at: usize, restore: usize): bool {
    const kind = kindOf(WORDS.match(at, this.end));
    WORDS.matchEnd = restore;
    return (
      kind == Tok.NumberWord ||
      kind == Tok.Scale ||
      kind == Tok.Denominator ||
      kind == Tok.Pi ||
      kind == Tok.Infinity ||
      kind == Tok.Root
    );
  }

  private readWord(wordEnd: usize): Piece {
    const at = this.at;
    const touchesMath =
      this.lastMathByte != 0 &&
      !isBlank(byteAt(at - 1)) &&
      (isDigit(this.lastMathByte) || isOneOf(this.lastMathByte, OPERATORS) || this.lastMathByte >= Char.FirstNonAscii);
    if (this.isNotation(WORDS.match(at, this.end))) return this.take(Piece.Math, WORDS.matchEnd);
    const role = touchesMath ? Role.None : PROSE.match(at, this.end);
    const next = skipSpaces(wordEnd, this.end);
    const after = peek(next, this.end);
    if (role & Role.Reply && !isLetterOrDigit(after) && after != Char.Dollar) return this.take(Piece.Math, wordEnd);
    if ((this.role = role)) return this.take(Piece.Word, PROSE.matchEnd);
    if (byteAt(at) >= Char.FirstNonAscii) return this.take(Piece.Word, wordEnd);
    // "that's", "y-intercept"
    const tail = new Span(wordEnd + 1, skipLetters(wordEnd + 1, this.end));
    const joiner = tail.length ? byteAt(wordEnd) : 0;
    if (
      joiner == Char.Apostrophe ||
      (joiner == Char.Minus && tail.length > 2 && (looksLikeNoun(tail) || wordEnd > at + 2) && !WORDS.find(tail))
    )
      return this.take(Piece.Word, tail.end);
    if (wordEnd == at + 1) {
      const isArticle =
        isOneOf(byteAt(at), "aAI") && next > wordEnd && !touchesMath && skipLetters(next, this.end) > next + 1;
      const nextRole = isArticle ? PROSE.match(next, this.end) : Role.None;
      if (!isArticle || nextRole & (Role.Copula | Role.And | Role.Or) || isOneOf(this.lastMathByte, OPERATORS))
        return this.take(Piece.Math, wordEnd);
      this.role = byteAt(at) == Char.UpperI ? Role.None : Role.Filler;
      return this.take(Piece.Word, wordEnd);
    }
    const isShort = !looksLikeNoun(new Span(at, wordEnd));
    const touchesNext =
      next == wordEnd &&
      (isDigit(after) || isOneOf(after, "^_(") || (after >= Char.FirstNonAscii && isScript(codePointAt(next))));
    const isOperand = isOneOf(after, isShort ? "+-/=<>" : "=") || (isShort && isOneOf(this.lastMathByte, OPERATORS));
    return this.take(touchesMath || touchesNext || isOperand ? Piece.Math : Piece.Word, wordEnd);
  }
}
