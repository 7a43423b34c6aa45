import { allocateZeroed } from "../arena";
import { List } from "../list";
import { byteAt } from "../text/chars";
import { entriesIn, Entry, Lexicon, Style } from "../text/lexicon";
import { Span } from "../text/span";
import { BUCKET_COUNT, Fingerprints } from "./fingerprints";

/**
 * Exact spellings to look for in a whole text. Only their hints are scanned for: pairs of bytes that ordinary text
 * seldom holds, which makes this about twice as quick as a search by first bytes.
 */
@unmanaged
export class RareFinder {
  private lexicon: Lexicon = new Lexicon(Style.Symbols);
  private fingerprints: Fingerprints = new Fingerprints(true);
  private hints: List<Span> = new List<Span>();
  /** For a hint's first byte, a bit for each distance at which it stands in a spelling. */
  private offsets: usize = allocateZeroed(256 * sizeof<u32>());

  /** A row's hints share a bucket. Of a longer hint, the last two bytes count. */
  constructor(rows: StaticArray<string>) {
    for (let row = 0; row < rows.length; row++) {
      const hints = entriesIn(rows[row], Style.Symbols);
      for (let index = 0; index < hints.length; index++) {
        const end = hints.at(index).end;
        this.hints.push(new Span(end - 2, end));
        this.fingerprints.add(end - 2, end, row % BUCKET_COUNT);
      }
    }
  }

  add(spellings: string, value: i32): RareFinder {
    this.lexicon.add(spellings, value);
    const entries = entriesIn(spellings, Style.Symbols);
    for (let index = 0; index < entries.length; index++) this.addOffset(entries.at(index));
    return this;
  }

  entryAt(at: usize, end: usize): Entry {
    return this.lexicon.entryAt(at, end);
  }

  /** Where the last spelling in `text` whose hint stands before `before` starts, or 0. */
  findLast(text: Span, before: usize): usize {
    while ((before = this.fingerprints.findLast(text.start, before))) {
      const start = this.spellingWith(before, text);
      if (start) return start;
    }
    return 0;
  }

  private spellingWith(hint: usize, text: Span): usize {
    for (let rest = load<u32>(this.offsetsOf(hint)); rest; rest &= rest - 1) {
      const at = hint - ctz(rest);
      if (at >= text.start && at + this.lexicon.entryAt(at, text.end).length > hint + 1) return at;
    }
    return 0;
  }

  @inline private offsetsOf(hint: usize): usize {
    return this.offsets + <usize>byteAt(hint) * sizeof<u32>();
  }

  private addOffset(spelling: Span): void {
    for (let at = spelling.start; at + 2 <= spelling.end; at++) {
      for (let index = 0; index < this.hints.length; index++) {
        if (memory.compare(at, this.hints.at(index).start, 2)) continue;
        return store<u32>(this.offsetsOf(at), load<u32>(this.offsetsOf(at)) | (1 << u32(at - spelling.start)));
      }
    }
    // The spelling holds no hint: stop at start-up, where every test sees it.
    unreachable();
  }
}
