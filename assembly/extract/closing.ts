// With no explicit answer: the value that the closing sentence states.

import { isOverLimit } from "../budget";
import { Side } from "../notation/side";
import { Rule } from "../outcome";
import { findLastPair } from "../scan/pair";
import { byteAt, Char, isOneOf, peek } from "../text/chars";
import { Span } from "../text/span";
import { indexOf, lineStart, skipBlanksBack, skipLetters } from "../text/walk";
import { MAX_SENTENCE_BYTES, sentenceStart } from "./context";
import { Found, isPlaceholder, showsFactorial } from "./found";
import { afterBullet, readLine } from "./lines";
import { Piece, Pieces } from "./pieces";
import { contentEnd } from "./reasoning";
import { Sentence, Strength } from "./sentence";
import { PROSE, Role } from "./tables/prose";

const MAX_PLEASANTRIES = 3;
/** A sentence that stands this many times in the closing text is a loop. */
const LOOP_REPEATS = 3;
const LOOP_WINDOW: usize = 4000;

function isLooping(text: Span, sentence: Span): bool {
  const first = byteAt(sentence.start);
  const from = sentence.start - min(sentence.start - text.start, LOOP_WINDOW);
  let repeats = 1;
  for (let end = sentence.start; repeats < LOOP_REPEATS;) {
    const at = findLastPair(from, end, first, byteAt(sentence.end - 1), sentence.length - 1);
    if (!at) return false;
    const isRepeat = memory.compare(at, sentence.start, sentence.length) == 0;
    repeats += i32(isRepeat);
    end = isRepeat ? at : at + sentence.length - 1;
  }
  return true;
}

/** No whole sentence ends in these. */
function breaksOff(last: i32): bool {
  return isOneOf(last, "+-/^_=({") || isOneOf(last, ",:\\<[");
}

/** With no full stop, only a sentence that ends on its value is whole: anything else may have been cut off. */
function isWhole(sentence: Sentence, value: Span, text: Span): bool {
  if (sentence.ending == Piece.FullStop) return true;
  // "Total = 48 cookies"
  const noun = new Span(value.end + 1, sentence.contentEnd);
  const isPlural =
    noun.length > 0 &&
    skipLetters(noun.start, noun.end) == noun.end &&
    byteAt(noun.end - 1) == Char.LowerS &&
    !PROSE.find(noun);
  if (isPlural) return sentence.strength == Strength.Introduced || indexOf(value.start, value.end, "=") != 0;
  if (value.end != sentence.contentEnd || isOneOf(byteAt(value.end - 1), "*>")) return false;
  if (sentence.strength == Strength.Words) return sentence.wordCount == 1;
  const isClosed = isOneOf(byteAt(value.end - 1), "$)]") || peek(value.end, text.end) == Char.Star;
  return sentence.wordCount == 0 || sentence.strength == Strength.Introduced || isClosed;
}

/** The last sentence of `line`, which a full stop that `sentenceStart` did not know may have cut in two. */
function readLastSentence(line: Span, isAlone: bool, gold: Side | null): Sentence {
  const bullet = afterBullet(line.start, line.end);
  const pieces = new Pieces(bullet ? bullet : line.start, line.end);
  pieces.readsFactorial = isAlone || showsFactorial(gold);
  let sentence = new Sentence(pieces, isAlone).read();
  while (pieces.at < line.end) {
    const next = new Sentence(pieces, false).read();
    if (next.contentEnd) sentence = next;
  }
  return sentence;
}

/** `value` together with the lines above it that are bare values too, so that a list of guesses is not its last line. */
function withLinesAbove(text: Span, value: Found, start: usize, gold: Side | null): Found {
  const takesEquations = gold != null && gold.partCount > 1;
  while (!isOverLimit() && (takesEquations || !indexOf(value.text.start, value.text.end, "="))) {
    const end = skipBlanksBack(text.start, start);
    start = lineStart(end - min(end - text.start, MAX_SENTENCE_BYTES), end);
    const line = readLine(new Span(start, end), false);
    const above = line.value;
    if (!above || line.wordCount > 0 || above.extent.end + 8 < end) break;
    if (
      indexOf(start, end, "=") &&
      !(takesEquations && value.partCount < gold!.partCount && new Side(value.text).partCount < gold!.partCount)
    )
      break;
    value = above.join(value, false);
  }
  return value;
}

/** With `isEnclosed`, a closing tag shows that the text was not cut off. */
export function readClosingSentence(text: Span, gold: Side | null, isEnclosed: bool = false): Found | null {
  let end = contentEnd(text);
  for (let skipped = 0; skipped <= MAX_PLEASANTRIES && end > text.start; skipped++) {
    if (!isEnclosed && !skipped && breaksOff(byteAt(end - 1))) return null;
    const line = new Span(sentenceStart(text.start, end), end);
    if (<usize>line.length >= MAX_SENTENCE_BYTES && line.start > text.start) return null;
    const isAlone = skipBlanksBack(text.start, line.start) == text.start && !indexOf(line.start, end, " ");
    const sentence = readLastSentence(line, isAlone, gold);
    const onlyConfirms =
      (sentence.roles & (Role.Confirmation | Role.Doubt | Role.Negation)) == Role.Confirmation && !sentence.hasMath;
    if (sentence.roles & Role.Pleasantry || onlyConfirms || !sentence.contentEnd) {
      end = skipBlanksBack(text.start, line.start);
      continue;
    }
    let value = sentence.value;
    if (!value || sentence.roles & Role.Plan || isPlaceholder(value.text)) return null;
    if (!(isEnclosed || skipped > 0 || isWhole(sentence, value.extent, text))) return null;
    if (sentence.wordCount == 0) value = withLinesAbove(text, value, line.start, gold);
    else if (isLooping(text, line)) return null;
    value.rule = Rule.ClosingSentence;
    return value;
  }
  return null;
}
