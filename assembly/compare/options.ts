// Option letters as golds: of a multiple-choice question, and of a math question that lists options.

import { lettersBehindFillers, readLetters } from "../extract/letter-lists";
import { Letters, skipWrappers } from "../extract/letters";
import { Wrapper } from "../extract/tables/letters";
import { Side } from "../notation/side";
import { Step } from "../outcome";
import { noteStep } from "../sample";
import { byteAt, Char, isDigit, isOneOf, isUpper, peek } from "../text/chars";
import { Span } from "../text/span";
import { compareSides } from "./sides";

/** The letters of a choice's gold, such as `C`, `(A)`, `B, D` or `C. tin`; `null` if it has none. */
export function goldLetters(gold: Span): Letters | null {
  const letters = lettersBehindFillers(gold.start, gold.end);
  return letters && (letters.marking || letters.endsLine) ? letters : null;
}

export function sameLetters(answer: Letters, gold: Letters): bool {
  noteStep(Step.Letters);
  return answer.set == gold.set && !answer.isHedged;
}

/** Capitals that are all of a math answer, or that label the rest of it: `\textbf{(C)}\ 14`. */
function optionLabel(text: Span): Letters | null {
  if (isDigit(peek(text.start, text.end))) return null;
  const first = skipWrappers(text.start, text.end, Wrapper.Opening);
  const letters = isUpper(peek(first, text.end)) ? readLetters(text.start, text.end) : null;
  // `AB` and `(A, B)` are a product and a point.
  if (!letters || letters.extent.length != 1) return null;
  return letters.endsLine || (letters.marking && !isOneOf(peek(letters.next, text.end), "^_/+=!")) ? letters : null;
}

/** What follows the label, from the start of its own markup; empty if nothing does. */
function afterLabel(label: Letters, text: Span): Side {
  let at = label.extent.end;
  while (at < text.end && isOneOf(byteAt(at), ").:]}*$ ")) at++;
  let end = text.end;
  let depth = 0;
  for (let index = at; index < end; index++)
    depth += i32(byteAt(index) == Char.OpenBrace) - i32(byteAt(index) == Char.CloseBrace);
  if (depth < 0 && byteAt(end - 1) == Char.CloseBrace) end--;
  return new Side(new Span(at, end));
}

/** For a math answer that failed as mathematics: whether it is the gold's option, or the gold's value with a label. */
export function sameOption(answer: Span, gold: Span): bool {
  const given = optionLabel(answer);
  const expected = optionLabel(gold);
  if (given && expected) return sameLetters(given, expected);
  if (given) return !given.endsLine && compareSides(afterLabel(given, answer), new Side(gold), false).isSame;
  return (
    expected != null && !expected.endsLine && compareSides(new Side(answer), afterLabel(expected, gold), false).isSame
  );
}
