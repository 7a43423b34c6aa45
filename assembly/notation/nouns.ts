import { byteAt, Char, isLower, isOneOf, toLower } from "../text/chars";
import { Span } from "../text/span";

/** Tells "apples" from `xyz` and `abcd`, which are products. */
export function looksLikeNoun(word: Span): bool {
  if (byteAt(word.start) >= Char.FirstNonAscii) return true;
  let hasVowel = false;
  let isAscending = true;
  for (let at = word.start; at < word.end; at++) {
    if (at > word.start && !isLower(byteAt(at))) return false;
    if (at > word.start && byteAt(at) <= byteAt(at - 1)) isAscending = false;
    if (isOneOf(toLower(byteAt(at)), "aeiou")) hasVowel = true;
  }
  return word.length >= 3 && hasVowel && (!isAscending || word.length > 4);
}
