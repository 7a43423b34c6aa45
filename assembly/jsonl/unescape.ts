// The inside of a JSON string, but for `\u` escapes. LaTeX has a backslash every ten bytes, so this is the hot loop.
// The input ends in a line feed, which no string may hold, so no scan needs a bound.

export const QUOTE: u8 = 0x22;
export const BACKSLASH: u8 = 0x5c;
const FIRST_PRINTABLE: u8 = 0x20;

/** The bytes taken at once, and so how far past a text they may be read and written. */
export const WINDOW: usize = 64;

/** Unescaped texts, back to back. Its owner has made room for them, and for a window more. */
@unmanaged
export class Texts {
  constructor(public end: usize) {}
}

/** The byte that each two-character escape stands for, by its second character; 0 where JSON has none. */
const ESCAPES = memory.data(256);
store<u8>(ESCAPES + QUOTE, QUOTE);
store<u8>(ESCAPES + BACKSLASH, BACKSLASH);
store<u8>(ESCAPES + 0x2f, 0x2f); // \/
store<u8>(ESCAPES + 0x62, 0x08); // \b
store<u8>(ESCAPES + 0x66, 0x0c); // \f
store<u8>(ESCAPES + 0x6e, 0x0a); // \n
store<u8>(ESCAPES + 0x72, 0x0d); // \r
store<u8>(ESCAPES + 0x74, 0x09); // \t

function escapeAt(at: usize): u8 {
  return load<u8>(at) == BACKSLASH ? load<u8>(ESCAPES + load<u8>(at, 1)) : 0;
}

function unescapeBytes(at: usize, texts: Texts | null): usize {
  let out: usize = texts ? texts.end : 0;
  while (true) {
    let byte = load<u8>(at);
    if (byte == QUOTE || byte == BACKSLASH || byte < FIRST_PRINTABLE) {
      byte = inline.always(escapeAt(at));
      if (byte == 0) break;
      at++;
    }
    if (texts) store<u8>(out++, byte);
    at++;
  }
  if (texts) texts.end = out;
  return at;
}

/** A bit for each quote, backslash and control character among the 16 bytes that lie `offset` into a window. */
function specialBits(window: usize, offset: usize): u64 {
  const bytes = v128.load(window + offset);
  const delimiters = v128.or(i8x16.eq(bytes, i8x16.splat(QUOTE)), i8x16.eq(bytes, i8x16.splat(BACKSLASH)));
  return (<u64>i8x16.bitmask(v128.or(delimiters, i8x16.lt_u(bytes, i8x16.splat(FIRST_PRINTABLE))))) << offset;
}

function copyWindow(out: usize, at: usize): void {
  v128.store(out, v128.load(at));
  v128.store(out, v128.load(at, 16), 16);
  v128.store(out, v128.load(at, 32), 32);
  v128.store(out, v128.load(at, 48), 48);
}

/**
 * Finds all of a window's escapes at once, and after each copies a whole window, whose excess the next copy overwrites.
 * Searching afresh after each escape is simpler, but each search then waits for the last, which halves the speed.
 */
function unescapeWindows(at: usize, texts: Texts | null): usize {
  let out: usize = texts ? texts.end : 0;
  while (true) {
    const window = at;
    let special = inline.always(specialBits(window, 0)) | inline.always(specialBits(window, 16));
    special |= inline.always(specialBits(window, 32)) | inline.always(specialBits(window, 48));
    if (texts) inline.always(copyWindow(out, at));
    while (special != 0) {
      const found = window + <usize>ctz(special);
      if (texts) out += found - at;
      const byte = inline.always(escapeAt(found));
      if (byte == 0) {
        if (texts) texts.end = out;
        return found;
      }
      at = found + 2;
      if (texts) {
        store<u8>(out++, byte);
        inline.always(copyWindow(out, at));
      }
      // Clears the lowest bit and the one above it: the backslash, and the character that it escapes.
      special &= ~((special & -special) * 3);
    }
    const end = max(at, window + WINDOW);
    if (texts) out += end - at;
    at = end;
  }
}

/**
 * Passes over plain bytes and two-character escapes, and returns the address of the first thing that is neither.
 * Their text is added to `texts`, if there are any.
 */
export function unescapeRun(at: usize, texts: Texts | null): usize {
  return ASC_FEATURE_SIMD ? unescapeWindows(at, texts) : unescapeBytes(at, texts);
}
