import { exceedLimit, isOverLimit, Limit, MAX_PROSE_PIECES } from "../../budget";
import { Span } from "../../text/span";
import { skipBlanksBack } from "../../text/walk";
import { MAX_SENTENCE_BYTES, sentenceStart } from "./boundaries";
import { readSentence } from "./clauses";
import { cutSentence } from "./cutter";
import { Sentence } from "./sentence";
import { ValueReader } from "./value";

/** A text whose sentences are cut when they are first asked for, and never again. */
@unmanaged
export class Passage {
  /** The sentence last asked for. Readers move a little at a time, so the search for the next starts here. */
  private near: Sentence | null = null;
  private piecesLeft: i32 = MAX_PROSE_PIECES;

  constructor(
    readonly text: Span,
    readonly reader: ValueReader,
  ) {}

  /** The sentence that holds the byte at `at`. With `isLastByte`, no sentence goes on past that byte. */
  sentenceAt(at: usize, isLastByte: bool = false): Sentence {
    let earlier = this.lastStartingBy(at);
    if (earlier && at < earlier.end) return earlier;
    let start = sentenceStart(this.text, earlier ? earlier.end : this.text.start, isLastByte ? at + 1 : at, isLastByte);
    // The cutter knows more full stops than `sentenceStart` does.
    do start = (earlier = this.cutAfter(earlier, min(start, at))).end;
    while (start <= at);
    return earlier;
  }

  /** The last sentence with any piece in it before `end`. */
  before(end: usize): Sentence | null {
    while (!isOverLimit() && (end = skipBlanksBack(this.text.start, end)) > this.text.start) {
      const sentence = this.sentenceAt(end - 1, true);
      if (sentence.pieces.length) return sentence;
      end = sentence.start;
    }
    return null;
  }

  /** The next sentence with any piece in it. */
  after(sentence: Sentence): Sentence | null {
    while (!isOverLimit() && sentence.end < this.text.end) {
      const later = sentence.later;
      sentence = later && later.start == sentence.end ? later : this.cutAfter(sentence, sentence.end);
      if (sentence.pieces.length) return sentence;
    }
    return null;
  }

  /** Whether it may be only the end of a sentence that is too long to be read whole. */
  isClipped(sentence: Sentence): bool {
    return sentence.pieces.last.end - sentence.start >= MAX_SENTENCE_BYTES && sentence.start > this.text.start;
  }

  private lastStartingBy(at: usize): Sentence | null {
    if (!this.near) return null;
    let sentence: Sentence = this.near!;
    while (sentence.later && sentence.later!.start <= at) sentence = sentence.later!;
    while (sentence.earlier && sentence.start > at) sentence = sentence.earlier!;
    this.near = sentence;
    return sentence.start <= at ? sentence : null;
  }

  /** With no `earlier` sentence, `near` is the first of those cut so far. */
  private cutAfter(earlier: Sentence | null, start: usize): Sentence {
    const later = earlier ? earlier.later : this.near;
    const cut = cutSentence(this.text, start, later ? later.start : this.text.end, this.reader, this.piecesLeft);
    const sentence = readSentence(this.text, start, cut, this.reader);
    // A sentence takes the room of several pieces.
    this.piecesLeft -= cut.pieces.length + 4;
    if (this.piecesLeft < 0) exceedLimit(Limit.Length);
    sentence.earlier = earlier;
    sentence.later = later;
    if (earlier) earlier.later = sentence;
    if (later) later.earlier = sentence;
    return (this.near = sentence);
  }
}
