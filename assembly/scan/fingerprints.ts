import { allocateZeroed } from "../arena";
import { byteAt } from "../text/chars";

const MAX_WIDTH: usize = 4;
const NIBBLE_TABLE_BYTES: usize = 32;

export const BUCKET_COUNT = 8;
/** V8 would build a constant vector anew at each use. */
const LOW_NIBBLES = memory.data<u32>([0x0f0f0f0f, 0x0f0f0f0f, 0x0f0f0f0f, 0x0f0f0f0f], 16);

/**
 * Finds the places where one of many byte strings may start, judging by their first two or four bytes. The strings are
 * spread over eight buckets, one bit each. For each position, two 16-byte tables say which buckets allow a byte's low
 * and high half; a vector looks up 16 bytes in them at once. No start is missed; the caller confirms each.
 * A vector may reach back before its text, and up to three bytes past it. The arena always has room.
 */
@unmanaged
export class Fingerprints {
  private nibbleTables: usize = allocateZeroed(MAX_WIDTH * NIBBLE_TABLE_BYTES);
  /** The scalar twin's table: for each byte, the buckets that allow it at each position, a byte a position. */
  private byteTable: usize = allocateZeroed(256 * MAX_WIDTH);

  constructor(private isPairs: bool) {}

  add(start: usize, end: usize, bucket: i32): void {
    for (let position: usize = 0; position < MAX_WIDTH; position++) {
      if (start + position < end) this.allow(position, byteAt(start + position), bucket);
      else for (let any = 0; any < 256; any++) this.allow(position, any, bucket);
    }
  }

  allow(position: usize, byte: i32, bucket: i32): void {
    if (position >= MAX_WIDTH) return;
    const tables = this.nibbleTables + position * NIBBLE_TABLE_BYTES;
    setBit(tables + (byte & 0x0f), bucket);
    setBit(tables + 16 + (byte >> 4), bucket);
    setBit(this.byteTable + <usize>byte * MAX_WIDTH + position, bucket);
  }

  /** The last possible start from `start` up to `before`, or 0. */
  @inline findLast(start: usize, before: usize): usize {
    if (ASC_FEATURE_SIMD) {
      const tables = this.nibbleTables;
      const at = this.isPairs ? lastPair(tables, start, before) : lastFour(tables, start, before);
      return at >= start ? at : 0;
    } else return this.scalarFindLast(start, before);
  }

  private scalarFindLast(start: usize, before: usize): usize {
    // Byte k of `alive` holds the buckets that fit positions k to 3 of a string, read backwards.
    let alive: u32 = 0;
    for (let at = before + MAX_WIDTH - 2; at >= start; at--) {
      alive = ((alive >>> 8) | 0xff000000) & load<u32>(this.byteTable + <usize>byteAt(at) * MAX_WIDTH);
      if (alive & 0xff) return at;
    }
    return 0;
  }
}

// The loops below call nothing and take their tables as values, so that those stay in registers.

function lastPair(tables: usize, start: usize, before: usize): usize {
  const low0 = v128.load(tables);
  const high0 = v128.load(tables, 16);
  const low1 = v128.load(tables, 32);
  const high1 = v128.load(tables, 48);
  const nibble = v128.load(LOW_NIBBLES);
  for (; before > start; before -= 32) {
    const front = v128.and(bucketsAt(before - 32, low0, high0, nibble), bucketsAt(before - 31, low1, high1, nibble));
    const back = v128.and(bucketsAt(before - 16, low0, high0, nibble), bucketsAt(before - 15, low1, high1, nibble));
    if (v128.any_true(v128.or(front, back))) return before - 1 - clz(bitsOf(front) | (bitsOf(back) << 16));
  }
  return 0;
}

function lastFour(tables: usize, start: usize, before: usize): usize {
  const low0 = v128.load(tables);
  const high0 = v128.load(tables, 16);
  const low1 = v128.load(tables, 32);
  const high1 = v128.load(tables, 48);
  const low2 = v128.load(tables, 64);
  const high2 = v128.load(tables, 80);
  const low3 = v128.load(tables, 96);
  const high3 = v128.load(tables, 112);
  const nibble = v128.load(LOW_NIBBLES);
  for (; before > start; before -= 16) {
    const head = v128.and(bucketsAt(before - 16, low0, high0, nibble), bucketsAt(before - 15, low1, high1, nibble));
    const tail = v128.and(bucketsAt(before - 14, low2, high2, nibble), bucketsAt(before - 13, low3, high3, nibble));
    const buckets = v128.and(head, tail);
    if (v128.any_true(buckets)) return before + 15 - clz(bitsOf(buckets));
  }
  return 0;
}

function bucketsAt(at: usize, low: v128, high: v128, nibble: v128): v128 {
  const bytes = v128.load(at);
  const byLow = i8x16.swizzle(low, v128.and(bytes, nibble));
  return v128.and(byLow, i8x16.swizzle(high, v128.and(i16x8.shr_u(bytes, 4), nibble)));
}

function bitsOf(buckets: v128): i32 {
  return i8x16.bitmask(i8x16.ne(buckets, i8x16.splat(0)));
}

function setBit(address: usize, bit: i32): void {
  store<u8>(address, byteAt(address) | (1 << bit));
}
