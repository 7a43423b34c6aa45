import { allocate } from "../arena";
import { Char } from "./chars";
import { Span } from "./span";

/** Builds UTF-8 text in the arena. */
@unmanaged
export class Writer {
  length: i32 = 0;
  private capacity: i32 = 0;
  private data: usize = 0;

  byte(value: i32): Writer {
    if (this.length == this.capacity) this.grow(1);
    store<u8>(this.data + this.length++, value);
    return this;
  }

  bytes(start: usize, end: usize): Writer {
    const count = <i32>(end - start);
    if (this.length + count > this.capacity) this.grow(count);
    // Most runs are a few bytes, for which `memory.copy` costs more in its call than it saves.
    if (count > 16) memory.copy(this.data + this.length, start, count);
    else
      for (let index = 0; index < count; index++) store<u8>(this.data + this.length + index, load<u8>(start + index));
    this.length += count;
    return this;
  }

  span(text: Span): Writer {
    return this.bytes(text.start, text.end);
  }

  /** For the literals of this source, none of which needs a surrogate pair. */
  text(literal: string): Writer {
    for (let index = 0; index < literal.length; index++) this.codePoint(literal.charCodeAt(index));
    return this;
  }

  codePoint(point: i32): Writer {
    if (point < 0x80) return this.byte(point);
    if (point < 0x800) this.byte(0xc0 | (point >> 6));
    else if (point < 0x10000) this.byte(0xe0 | (point >> 12));
    else this.byte(0xf0 | (point >> 18)).byte(0x80 | ((point >> 12) & 0x3f));
    if (point >= 0x800) this.byte(0x80 | ((point >> 6) & 0x3f));
    return this.byte(0x80 | (point & 0x3f));
  }

  /** `value` is whole and below 2^53 in size. */
  integer(value: f64): Writer {
    if (value < 0) return this.byte(Char.Minus).integer(-value);
    const tens = floor(value / 10);
    if (tens > 0) this.integer(tens);
    return this.byte(Char.Zero + <i32>(value - tens * 10));
  }

  toSpan(): Span {
    return new Span(this.data, this.data + this.length);
  }

  private grow(needed: i32): void {
    const old = this.data;
    this.capacity = max(64, (this.length + needed) * 2);
    this.data = allocate(this.capacity);
    if (this.length) memory.copy(this.data, old, this.length);
  }
}

export function utf8(literal: string): Span {
  return new Writer().text(literal).toSpan();
}
