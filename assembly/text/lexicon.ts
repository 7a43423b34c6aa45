import { allocate, allocateZeroed } from "../arena";
import { List } from "../list";
import { byteAt, Char, isInsideWord, isLetter, toLower } from "./chars";
import { Span } from "./span";
import { utf8 } from "./writer";

export const enum Style {
  /** Entries are separated by spaces, and matched exactly. A tab in one stands for a space. */
  Symbols,
  /** Entries are separated by `|`. They match whole words only, whatever the case of their ASCII letters. */
  Phrases,
}

/**
 * The edges of every trie, in one hash table: | parent << 8 + byte | entry |. An edge's index is also the number of the
 * node that it leads to. It is placed by a hash of the bytes so far, so that the next step need not wait for this one.
 */
const EDGE_BITS = 15;
const EDGE_MASK = (1 << EDGE_BITS) - 1;
const EDGE_BYTES: usize = 8;
const EDGES = allocateZeroed(EDGE_BYTES << EDGE_BITS);
let rootCount = 0;

const SAME_BYTES = allocate(256);
const FOLDED_BYTES = allocate(256);
for (let byte = 0; byte < 256; byte++) {
  store<u8>(SAME_BYTES + byte, byte);
  store<u8>(FOLDED_BYTES + byte, toLower(byte));
}

function mix(hash: i32, byte: i32): i32 {
  return (rotl(hash, 8) + byte) * 0x9e3779b1;
}

function keyOf(parent: i32, byte: i32): i32 {
  return ((parent + 1) << 8) | byte;
}

function edgeAddress(index: i32): usize {
  return EDGES + <usize>index * EDGE_BYTES;
}

/** The index of the edge with this key, or of the free place where it would go. */
function findEdge(hash: i32, key: i32): i32 {
  let index = hash >>> (32 - EDGE_BITS);
  for (let held = load<i32>(edgeAddress(index)); held && held != key; held = load<i32>(edgeAddress(index))) {
    index = (index + 1) & EDGE_MASK;
  }
  return index;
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

/** One spelling in a lexicon. */
@unmanaged
export class Entry {
  constructor(
    readonly value: i32,
    /** Of the spelling, in bytes. */
    readonly length: usize,
  ) {}
}

const NO_ENTRY = new Entry(0, 0);
/** Stands for the entries of a first byte that cannot tell them apart. */
const WALK = new Entry(0, 0);

/** A table from text to non-zero numbers: a trie, built at start-up. */
@unmanaged
export class Lexicon {
  /** Where the entry that `match` last found ends. */
  matchEnd: usize = 0;
  /** Roots are numbered after the edges. */
  private root: i32 = EDGE_MASK + ++rootCount;
  /** Most look-ups end at the first byte: this holds `null`, the only entry that it can start, or `WALK`. */
  private firstBytes: usize = allocateZeroed(256 * sizeof<Entry>());

  private folding: usize;

  constructor(private style: Style) {
    this.folding = style == Style.Phrases ? FOLDED_BYTES : SAME_BYTES;
  }

  add(row: string, value: i32): Lexicon {
    const entries = entriesIn(row, this.style);
    for (let index = 0; index < entries.length; index++)
      this.insert(entries.at(index).start, entries.at(index).end, value);
    return this;
  }

  /** The longest entry that starts at `start`. Where there is none, its value and length are 0. */
  @inline entryAt(start: usize, end: usize): Entry {
    const first: Entry | null = start < end ? load<Entry | null>(this.firstSlot(byteAt(start))) : null;
    return first == WALK ? this.walk(start, end) : first ? first : NO_ENTRY;
  }

  @inline match(start: usize, end: usize): i32 {
    const entry = this.entryAt(start, end);
    if (entry.value) this.matchEnd = start + entry.length;
    return entry.value;
  }

  /** The value of exactly this text, or 0. */
  find(text: Span): i32 {
    const entry = this.entryAt(text.start, text.end);
    return text.start + entry.length == text.end ? entry.value : 0;
  }

  @inline private firstSlot(byte: i32): usize {
    return this.firstBytes + <usize>byte * sizeof<Entry>();
  }

  @inline private byteOfKey(at: usize): i32 {
    return byteAt(this.folding + byteAt(at));
  }

  private walk(start: usize, end: usize): Entry {
    let longest = NO_ENTRY;
    for (let node = this.root, hash = node, at = start; at < end;) {
      const byte = this.byteOfKey(at++);
      node = findEdge((hash = mix(hash, byte)), keyOf(node, byte));
      if (!load<i32>(edgeAddress(node))) break;
      const entry = load<Entry | null>(edgeAddress(node), 4);
      if (entry && (this.style == Style.Symbols || !isInsideWord(start, at, end))) longest = entry;
    }
    return longest;
  }

  private insert(start: usize, end: usize, value: i32): void {
    const entry = new Entry(value, end - start);
    const first = byteAt(start);
    const isAlone = end == start + 1 && !isLetter(first) && !load<i32>(this.firstSlot(first));
    store<Entry>(this.firstSlot(first), isAlone ? entry : WALK);
    if (isLetter(first)) store<Entry>(this.firstSlot(first ^ 0x20), WALK);
    let node = this.root;
    for (let hash = node, at = start; at < end; at++) {
      const key = keyOf(node, this.byteOfKey(at));
      node = findEdge((hash = mix(hash, this.byteOfKey(at))), key);
      store<i32>(edgeAddress(node), key);
    }
    // Two rows claim one spelling: stop at start-up, where every test sees it.
    if (load<i32>(edgeAddress(node), 4)) unreachable();
    store<Entry>(edgeAddress(node), entry, 4);
  }
}
