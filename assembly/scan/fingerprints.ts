import { allocateZeroed } from "../arena";
import { byteAt } from "../text/chars";

const MAX_WIDTH: usize = 4;
const NIBBLE_TABLE_BYTES: usize = 32;

export const BUCKET_COUNT = 8;
/** A block may reach back before its text, and is read up to three bytes past it. The arena always has room. */
export const BLOCK_BYTES: usize = 32;

/**
 * Finds the places where one of many byte strings may start, judging by their first two or four bytes. The strings are
 * spread over eight buckets, one bit each. For each position, two 16-byte tables say which buckets allow a byte's low
 * and high half; a vector looks up 16 bytes in them at once. No start is missed; the caller confirms each.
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

  /** A bit for each possible start among the `BLOCK_BYTES` before `before`, no earlier than `start`. */
  @inline hitsBefore(start: usize, before: usize): u32 {
    const block = before - BLOCK_BYTES;
    const hits = ASC_FEATURE_SIMD ? this.hitsAt(block) : this.scalarHitsAt(block);
    return block >= start ? hits : hits & (~0 << u32(start - block));
  }

  @inline private hitsAt(block: usize): u32 {
    const front = this.bucketsAt(block);
    const back = this.bucketsAt(block + 16);
    if (!v128.any_true(v128.or(front, back))) return 0;
    const zero = i8x16.splat(0);
    return i8x16.bitmask(i8x16.ne(front, zero)) | (i8x16.bitmask(i8x16.ne(back, zero)) << 16);
  }

  @inline private bucketsAt(block: usize): v128 {
    const tables = this.nibbleTables;
    const buckets = inline.always(pairsAt(tables, block));
    if (this.isPairs) return buckets;
    return v128.and(buckets, inline.always(pairsAt(tables + 2 * NIBBLE_TABLE_BYTES, block + 2)));
  }

  private scalarHitsAt(block: usize): u32 {
    // Byte k of `alive` holds the buckets that fit positions k to 3 of a string, read backwards.
    let alive: u32 = 0;
    let hits: u32 = 0;
    for (let at = block + BLOCK_BYTES + MAX_WIDTH - 2; at >= block; at--) {
      alive = ((alive >>> 8) | 0xff000000) & load<u32>(this.byteTable + <usize>byteAt(at) * MAX_WIDTH);
      hits = (hits << 1) | u32((alive & 0xff) != 0);
    }
    return hits;
  }
}

/** Where the last of the `hits` before `before` lies. */
export function lastHit(hits: u32, before: usize): usize {
  return before - 1 - clz(hits);
}

export function withoutLastHit(hits: u32): u32 {
  return hits ^ (0x80000000 >>> clz(hits));
}

function bucketsOf(tables: usize, bytes: v128): v128 {
  const nibble = i8x16.splat(0x0f);
  const low = i8x16.swizzle(v128.load(tables), v128.and(bytes, nibble));
  return v128.and(low, i8x16.swizzle(v128.load(tables, 16), v128.and(i16x8.shr_u(bytes, 4), nibble)));
}

function pairsAt(tables: usize, block: usize): v128 {
  const first = inline.always(bucketsOf(tables, v128.load(block)));
  return v128.and(first, inline.always(bucketsOf(tables + NIBBLE_TABLE_BYTES, v128.load(block + 1))));
}

function setBit(address: usize, bit: i32): void {
  store<u8>(address, byteAt(address) | (1 << bit));
}
