import { allocateZeroed } from "../arena";
import { List } from "../list";
import { byteAt, Char, isInsideWord, isLetter } from "./chars";
import { Span } from "./span";
import { utf8 } from "./writer";

export const enum Style {
  /** Entries are separated by spaces, and matched exactly. A tab in one stands for a space. */
  Symbols,
  /** Entries are separated by `|`. They match whole words only, whatever the case of their ASCII letters. */
  Phrases,
}

export function entriesIn(row: string, style: Style): List<Span> {
  const text = utf8(row);
  const entries = new List<Span>();
  const separator = style == Style.Symbols ? Char.Space : Char.Bar;
  for (let start = text.start, at = start; at <= text.end; at++) {
    const char = at < text.end ? byteAt(at) : separator;
    if (char == Char.Tab) store<u8>(at, Char.Space);
    if (char != separator) continue;
    if (at > start) entries.push(new Span(start, at));
    start = at + 1;
  }
  return entries;
}

/**
 * One spelling in a lexicon. After it in memory come two words for each four of its bytes: what they must be, and which
 * of their bits count. So a text is compared four bytes at a time, with the case of letters ignored where it should be.
 */
@unmanaged
export class Entry {
  /** The next in its chain, which is no longer. */
  next: Entry | null = null;

  constructor(
    readonly value: i32,
    /** Of the spelling, in bytes. */
    readonly length: usize,
    /** Its lexicon and the width of its key, which tell it from the others in its chain. */
    readonly family: i32,
  ) {}

  @inline isAt(at: usize): bool {
    let words = changetype<usize>(this) + offsetof<Entry>();
    const end = at + this.length;
    while (at < end && (load<u32>(at, 0, 1) & load<u32>(words, 4)) == load<u32>(words)) {
      at += 4;
      words += 8;
    }
    return at >= end;
  }
}

const NO_ENTRY = new Entry(0, 0, 0);

/** An entry's key is its first four bytes, or all of a shorter one. All lexicons share one table of chains. */
const KEY_BYTES = 4;
const SLOT_BITS = 13;
const SLOTS = allocateZeroed(sizeof<Entry>() << SLOT_BITS);
let lexiconCount = 0;

function slotOf(at: usize, width: i32, family: i32): usize {
  const key = (load<u32>(at, 0, 1) | 0x20202020) << (8 * (KEY_BYTES - width));
  return SLOTS + (((key ^ (family * 0x85ebca6b)) * 0x9e3779b1) >>> (32 - SLOT_BITS)) * sizeof<Entry>();
}

/** A table from text to non-zero numbers, built at start-up. */
@unmanaged
export class Lexicon {
  private id: i32 = ++lexiconCount * 8;
  /** For each byte, a bit for each width of key that starts with it. Most look-ups end here. */
  private widths: usize = allocateZeroed(256);

  constructor(private style: Style) {}

  add(row: string, value: i32): Lexicon {
    const entries = entriesIn(row, this.style);
    for (let index = 0; index < entries.length; index++) this.insert(entries.at(index), value);
    return this;
  }

  /** The longest entry that starts at `start`. Where there is none, its value and length are 0. */
  @inline entryAt(start: usize, end: usize): Entry {
    return start < end && byteAt(this.widths + byteAt(start)) ? this.search(start, end) : NO_ENTRY;
  }

  /** The value of exactly this text, or 0. */
  find(text: Span): i32 {
    const entry = this.entryAt(text.start, text.end);
    return text.start + entry.length == text.end ? entry.value : 0;
  }

  private search(start: usize, end: usize): Entry {
    let widths = byteAt(this.widths + byteAt(start));
    do {
      const width = 31 - clz(widths);
      const family = this.id + width;
      let entry = load<Entry | null>(slotOf(start, width, family));
      while (entry) {
        const next = start + entry.length;
        const isFound = entry.family == family && next <= end && entry.isAt(start);
        if (isFound && (this.style == Style.Symbols || !isInsideWord(start, next, end))) return entry;
        entry = entry.next;
      }
      widths ^= 1 << width;
    } while (widths);
    return NO_ENTRY;
  }

  insert(spelling: Span, value: i32): void {
    // Two rows claim one spelling: stop at start-up, where every test sees it.
    if (this.find(spelling)) unreachable();
    const width = min(spelling.length, KEY_BYTES);
    const entry = new Entry(value, spelling.length, this.id + width);
    const words = allocateZeroed(2 * (spelling.length + 3));
    for (let index = 0; index < spelling.length; index++) {
      const byte = byteAt(spelling.start + index);
      const counted = this.style == Style.Phrases && isLetter(byte) ? ~0x20 : ~0;
      const place = words + 2 * (index & ~3) + (index & 3);
      store<u8>(place, byte & counted);
      store<u8>(place, counted, 4);
      if (index > 0) continue;
      this.noteWidth(byte & counted, width);
      this.noteWidth(byte | (~counted & 0xff), width);
    }
    let link = slotOf(spelling.start, width, entry.family);
    while (load<usize>(link) && load<Entry>(link).length > entry.length)
      link = load<usize>(link) + offsetof<Entry>("next");
    entry.next = load<Entry | null>(link);
    store<Entry>(link, entry);
  }

  private noteWidth(first: i32, width: i32): void {
    store<u8>(this.widths + first, byteAt(this.widths + first) | (1 << width));
  }
}
