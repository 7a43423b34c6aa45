import { byteAt, Char, isInsideWord, isLetter } from "../../text/chars";
import { entriesIn, Entry, Lexicon, Style } from "../../text/lexicon";
import { Span } from "../../text/span";
import { BUCKET_COUNT, Fingerprints } from "../../scan/fingerprints";

const ASCII_BUCKETS = 5;
/** The bytes of "ed{}", as one little-endian word. */
const EMPTY_BOX_END: u32 = 0x7d7b6465;

/** Prompts show `\boxed{}`, and responses quote them. It announces nothing. */
function isEmptyBox(at: usize, end: usize): bool {
  return load<u32>(at, 3, 1) == EMPTY_BOX_END && at + 7 <= end;
}

/** Whole words to look for from the end of a text, whatever the case of their ASCII letters. */
@unmanaged
export class MarkerSet {
  private lexicon: Lexicon = new Lexicon(Style.Phrases);
  private fingerprints: Fingerprints = new Fingerprints(false);

  add(words: string, value: i32): MarkerSet {
    this.lexicon.add(words, value);
    const entries = entriesIn(words, Style.Phrases);
    for (let index = 0; index < entries.length; index++) this.addFingerprint(entries.at(index));
    return this;
  }

  entryAt(at: usize, end: usize): Entry {
    return this.lexicon.entryAt(at, end);
  }

  /** Where the last of the words in `text` that start from `from` up to `before` starts, or 0. */
  findLast(text: Span, from: usize, before: usize): usize {
    while ((before = this.fingerprints.findLast(from, before))) {
      if (isEmptyBox(before, text.end)) continue;
      if (this.lexicon.entryAt(before, text.end).value && !isInsideWord(text.start, before, text.end)) break;
    }
    return before;
  }

  private addFingerprint(word: Span): void {
    // Words that start alike share a bucket, so that they widen it least.
    const lead = byteAt(word.start);
    const bucket =
      lead < Char.FirstNonAscii
        ? (lead | 0x20) % ASCII_BUCKETS
        : ASCII_BUCKETS + (lead % (BUCKET_COUNT - ASCII_BUCKETS));
    this.fingerprints.add(word.start, word.end, bucket);
    for (let at = word.start; at < word.end; at++)
      if (isLetter(byteAt(at))) this.fingerprints.allow(at - word.start, byteAt(at) ^ 0x20, bucket);
  }
}
