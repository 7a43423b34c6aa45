import { BACKSLASH, QUOTE, Texts, unescapeRun } from "./unescape";

export const INVALID: usize = 0;
const LETTER_U: u8 = 0x75;
const REPLACEMENT_CHARACTER = 0xfffd;
const UNICODE_ESCAPE_LENGTH = 6;

/** The code unit of a `\uXXXX` escape at `at`, or -1. */
function codeUnitAt(at: usize): i32 {
  if (load<u8>(at) != BACKSLASH || load<u8>(at, 1) != LETTER_U) return -1;
  let unit = 0;
  for (let index = 2; index < UNICODE_ESCAPE_LENGTH; index++) {
    const byte = <u32>load<u8>(at + index);
    const digit = byte - 0x30;
    const letter = (byte | 0x20) - 0x61;
    if (digit > 9 && letter > 5) return -1;
    unit = (unit << 4) | (digit <= 9 ? digit : letter + 10);
  }
  return unit;
}

function writeUtf8(out: usize, point: i32): usize {
  const trailing = i32(point >= 0x80) + i32(point >= 0x800) + i32(point >= 0x10000);
  const lengthMarker = trailing == 0 ? 0 : 0xff80 >> trailing;
  store<u8>(out, lengthMarker | (point >> (6 * trailing)));
  for (let index = 1; index <= trailing; index++) {
    store<u8>(out + index, 0x80 | ((point >> (6 * (trailing - index))) & 0x3f));
  }
  return out + trailing + 1;
}

/** The character of a `\u` escape, or of a pair of them, or -1. Half a pair is U+FFFD, as in `TextEncoder`. */
function codePointAt(at: usize): i32 {
  const unit = codeUnitAt(at);
  if ((unit & 0xf800) != 0xd800) return unit;
  const low = codeUnitAt(at + UNICODE_ESCAPE_LENGTH);
  const isPair = unit < 0xdc00 && (low & 0xfc00) == 0xdc00;
  return isPair ? 0x10000 + ((unit & 0x3ff) << 10) + (low & 0x3ff) : REPLACEMENT_CHARACTER;
}

/**
 * Checks the JSON string that opens at `at`, and returns the address after it, or `INVALID`.
 * Its text is added to `texts`, if there are any, in UTF-8.
 */
export function readString(at: usize, texts: Texts | null): usize {
  if (load<u8>(at++) != QUOTE) return INVALID;
  while (true) {
    at = unescapeRun(at, texts);
    if (load<u8>(at) == QUOTE) return at + 1;
    let point = codePointAt(at);
    if (point < 0) return INVALID;
    // Python escapes all but ASCII, so these come in runs.
    for (; point >= 0; point = codePointAt(at)) {
      if (texts) texts.end = writeUtf8(texts.end, point);
      at += UNICODE_ESCAPE_LENGTH << i32(point > 0xffff);
    }
  }
}
