// The grammar of JSON, within one line. Each function returns the address after what it read, or `INVALID`.

import { INVALID, readString } from "./strings";
import { QUOTE, Texts } from "./unescape";

export const OPEN_BRACE: u8 = 0x7b;
export const CLOSE_BRACE: u8 = 0x7d;
export const OPEN_BRACKET: u8 = 0x5b;
export const CLOSE_BRACKET: u8 = 0x5d;
export const COMMA: u8 = 0x2c;
const COLON: u8 = 0x3a;
const PLUS: u8 = 0x2b;
const MINUS: u8 = 0x2d;
const POINT: u8 = 0x2e;
const ZERO: u8 = 0x30;
const LETTER_E: u8 = 0x65;

/** Four letters each, as one little-endian load sees them. */
const WORD_TRUE: u32 = 0x65757274;
const WORD_NULL: u32 = 0x6c6c756e;
const WORD_FALS: u32 = 0x736c6166;

/** Deeper values are left to the host, so that the stack cannot overflow. */
const MAX_DEPTH = 64;

export function skipSpace(at: usize): usize {
  while (load<u8>(at) == 0x20 || load<u8>(at) == 0x09 || load<u8>(at) == 0x0d) at++;
  return at;
}

function skipDigits(at: usize): usize {
  const start = at;
  while (<u32>load<u8>(at) - ZERO <= 9) at++;
  return at > start ? at : INVALID;
}

export function skipInteger(at: usize): usize {
  if (load<u8>(at) == MINUS) at++;
  return load<u8>(at) == ZERO ? at + 1 : skipDigits(at);
}

function skipNumber(at: usize): usize {
  at = skipInteger(at);
  if (at != INVALID && load<u8>(at) == POINT) at = skipDigits(at + 1);
  if (at == INVALID || (load<u8>(at) | 0x20) != LETTER_E) return at;
  const sign = load<u8>(at, 1);
  return skipDigits(sign == PLUS || sign == MINUS ? at + 2 : at + 1);
}

/** Reads a key, as `readString` does, and the colon after it. */
export function readKey(at: usize, texts: Texts | null): usize {
  at = readString(at, texts);
  if (at == INVALID) return INVALID;
  at = skipSpace(at);
  return load<u8>(at) == COLON ? skipSpace(at + 1) : INVALID;
}

function skipContainer(at: usize, close: u8, depth: i32): usize {
  if (depth > MAX_DEPTH) return INVALID;
  const first = skipSpace(at + 1);
  if (load<u8>(first) == close) return first + 1;
  do {
    at = skipSpace(at + 1);
    if (close == CLOSE_BRACE) at = readKey(at, null);
    if (at != INVALID) at = skipValue(at, depth + 1);
    if (at == INVALID) return INVALID;
    at = skipSpace(at);
  } while (load<u8>(at) == COMMA);
  return load<u8>(at) == close ? at + 1 : INVALID;
}

export function skipValue(at: usize, depth: i32 = 0): usize {
  const first = load<u8>(at);
  if (first == QUOTE) return readString(at, null);
  if (first == OPEN_BRACE) return skipContainer(at, CLOSE_BRACE, depth);
  if (first == OPEN_BRACKET) return skipContainer(at, CLOSE_BRACKET, depth);
  const word = load<u32>(at, 0, 1);
  if (word == WORD_TRUE || word == WORD_NULL) return at + 4;
  if (word == WORD_FALS && load<u8>(at, 4) == LETTER_E) return at + 5;
  return skipNumber(at);
}
