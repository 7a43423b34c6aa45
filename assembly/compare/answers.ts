// A math answer against its gold: first the tests that need no reading.

import { Side } from "../notation/side";
import { Step } from "../outcome";
import { noteStep } from "../sample";
import { tolerance } from "../settings";
import { byteAt, Char, peek } from "../text/chars";
import { Span } from "../text/span";
import { skipDigits } from "../text/walk";
import { compareWithLabels } from "./labels";
import { Comparison } from "./sides";

/** Whether it is digits with no leading zero, perhaps after a minus: the only way to write its value so. */
function isShortestInteger(text: Span): bool {
  const first = text.start + usize(peek(text.start, text.end) == Char.Minus);
  return (
    first < text.end && skipDigits(first, text.end) == text.end && (text.length == 1 || byteAt(first) != Char.Zero)
  );
}

/** With `isJoined`, the answer was put together from several boxes, whose repeats count once. */
export function compareAnswer(answer: Side, gold: Side, isJoined: bool): Comparison {
  noteStep(Step.SameText);
  if (answer.text.equals(gold.text)) return new Comparison(true, answer, gold);
  noteStep(Step.ExactArithmetic);
  // Most wrong answers are this plain.
  if (tolerance == 0 && isShortestInteger(answer.text) && isShortestInteger(gold.text))
    return new Comparison(false, answer, gold);
  return compareWithLabels(answer, gold, isJoined);
}
