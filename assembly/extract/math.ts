// Which text is the answer to a math question: the last explicit answer, else the closing sentence.

import { mark, rewind } from "../arena";
import { isOverLimit } from "../budget";
import { Side } from "../notation/side";
import { Rule } from "../outcome";
import { findLastPair } from "../scan/pair";
import { extraction, Extraction, format, Format } from "../settings";
import { byteAt, Char, isOneOf, peek } from "../text/chars";
import { Span } from "../text/span";
import { trimmed } from "../text/walk";
import { Block, findLastBoxHint, gatherBlocks, readBox, readTag } from "./blocks";
import { readClosingSentence } from "./closing";
import { isDeniedBefore } from "./context";
import { readDapoLine } from "./dapo";
import { Found, isPlaceholder } from "./found";
import { Marker } from "./marker-set";
import { Piece, Pieces } from "./pieces";
import { readHashLine, readStatement, withLaterGuess } from "./statements";
import { MATH_MARKERS } from "./tables/markers";

function hasWords(text: Span): bool {
  const pieces = new Pieces(text.start, text.end);
  while (pieces.at < text.end) if (pieces.next() == Piece.Word) return true;
  return false;
}

/** A tag may hold a whole sentence. */
function valueOfBlock(block: Block): Found {
  const content = block.content;
  const stated = block.rule == Rule.AnswerTag && hasWords(content) ? readClosingSentence(content, null, true) : null;
  if (stated) stated.rule = block.rule;
  return stated ? stated : new Found(block.rule, content);
}

/** Walks the markers of a text from the last to the first, reading each no further than the one after it. */
@unmanaged
class ExplicitAnswers {
  /** The last statement whose value is only words, for when nothing firmer is found. */
  fallback: Found | null = null;
  /** The last value that a statement denies. */
  denied: Span | null = null;
  isSecondGuess: bool = false;
  /** Whether the text is cut off inside a box, which leaves it no closing sentence. */
  endsInOpenBox: bool = false;
  private keepsScratch: bool = false;
  private before: usize;
  /** An unclosed box or tag, or a later statement, ends whatever starts before it. */
  private blockLimit: usize;
  private tagLimit: usize;
  private statementLimit: usize;

  constructor(
    private text: Span,
    private gold: Side | null,
    private boxesOnly: bool,
  ) {
    this.before = this.blockLimit = this.tagLimit = this.statementLimit = text.end;
  }

  previous(): Found | null {
    while (!isOverLimit()) {
      const marker = MATH_MARKERS.findLast(this.text, this.before);
      if (!marker) break;
      const scratch = mark();
      const word = new Span(MATH_MARKERS.start, MATH_MARKERS.end);
      this.before = word.start;
      this.isSecondGuess = this.keepsScratch = false;
      const found =
        marker == Marker.Box ? this.readBoxAt(word) : this.boxesOnly ? null : this.readOtherAt(word, marker);
      if (found) return found;
      // A response may hold millions of markers that come to nothing.
      if (!this.keepsScratch) rewind(scratch);
    }
    return null;
  }

  private gather(block: Block | null): Found | null {
    if (!block || isPlaceholder(block.content) || isDeniedBefore(this.text, block.outer.start)) return null;
    const found = gatherBlocks(this.text, block, this.gold, valueOfBlock);
    return withLaterGuess(found, new Span(block.outer.end, this.statementLimit));
  }

  private readBoxAt(word: Span): Found | null {
    const block = readBox(this.text, word, this.blockLimit);
    const found = this.gather(block);
    const isCommand = word.start > this.text.start && byteAt(word.start - 1) == Char.Backslash;
    if (isCommand || block) this.statementLimit = isCommand ? word.start - 1 : word.start;
    if (!block && peek(word.end, this.text.end) == Char.OpenBrace) {
      this.blockLimit = word.start;
      this.endsInOpenBox = true;
    }
    return found;
  }

  private readOtherAt(word: Span, marker: Marker): Found | null {
    if (marker == Marker.Hashes) {
      const line = readHashLine(word.end, this.statementLimit);
      this.statementLimit = min(this.statementLimit, word.start);
      return line;
    }
    if (
      word.start > this.text.start &&
      isOneOf(byteAt(word.start - 1), "</") &&
      peek(word.end, this.text.end) == Char.Greater
    ) {
      const block = readTag(this.text, word.start, this.tagLimit);
      if (byteAt(word.start - 1) == Char.Less) this.tagLimit = word.start;
      return this.gather(block);
    }
    const limit = this.statementLimit;
    const statement = readStatement(this.text, word, marker, limit, this.gold);
    if (!statement) return null;
    this.statementLimit = word.start;
    const value = statement.value;
    this.keepsScratch = (!this.denied && statement.denied != null) || (!this.fallback && value != null);
    if (!this.denied) this.denied = statement.denied;
    if (!this.fallback && !statement.isFirm) this.fallback = value;
    this.isSecondGuess = statement.isSecondGuess;
    return value && statement.isFirm ? withLaterGuess(value, new Span(value.extent.end, limit)) : null;
  }
}

function lastExplicit(answers: ExplicitAnswers): Found | null {
  const last = answers.previous();
  const first = last && answers.isSecondGuess ? answers.previous() : null;
  return first ? first.join(last!, true) : last;
}

/** The gold, where there is one, says only how many parts to expect and how to read a closing `!`. */
export function findMathAnswer(text: Span, gold: Side | null): Found | null {
  if (format == Format.DapoMathVerify) return readDapoLine(text);
  const answers = new ExplicitAnswers(text, gold, extraction == Extraction.Boxed);
  let found = lastExplicit(answers);
  if (!found && extraction == Extraction.Lenient && !answers.endsInOpenBox) found = readClosingSentence(text, gold);
  if (!found) found = answers.fallback;
  const denied = answers.denied;
  // "\boxed{5}. No, the answer is not 5."
  return found && denied && denied.start > found.extent.start && denied.equals(found.text) ? null : found;
}

/** The answer inside a gold that is a whole solution or is wrapped in a box; else the gold itself. */
export function goldAnswer(gold: Span): Span {
  const isSolution =
    findLastBoxHint(gold.start, gold.end) || findLastPair(gold.start, gold.end, Char.Hash, Char.Hash, 3);
  const found = isSolution ? new ExplicitAnswers(gold, null, false).previous() : null;
  return found ? found.text : trimmed(gold.start, gold.end);
}
