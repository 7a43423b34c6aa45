import { mark, rewind } from "../arena";
import { BYTES_PER_STEP, isOverLimit, spend } from "../budget";
import { Equation, isEquation, valueIn } from "../notation/equation";
import { Node } from "../notation/node";
import { Side } from "../notation/side";
import { sameTokens } from "../notation/spelling";
import { beginAside, currentSample, endAside } from "../sample";
import { matches } from "./match";
import { approximates, sameBothWays } from "./repeats";
import { settled } from "./sides";

function saysAgain(other: Side, answer: Side): bool {
  if (sameTokens(other.tokens, answer.tokens)) return true;
  let first = settled(other, answer).tree;
  let second = settled(answer, other).tree;
  // Either may leave off the name, but two names must agree.
  if (isEquation(first) != isEquation(second) || haveSameName(first, second)) {
    first = valueIn(first);
    second = valueIn(second);
  }
  return sameBothWays(first, second) || approximates(first, second) || approximates(second, first);
}

function haveSameName(first: Node, second: Node): bool {
  if (!isEquation(first) || !isEquation(second)) return false;
  const own = new Equation(first);
  const other = new Equation(second);
  return own.isNamed && other.isNamed && matches(own.left, other.left);
}

/**
 * Whether `other` only says `answer` again: the same value, or a decimal for an exact form, either way round. It is
 * false where that takes too much work to tell. Neither side, nor the sample's steps or outcome, is touched.
 */
export function restates(other: Side, answer: Side): bool {
  const sample = currentSample();
  const scratch = mark();
  const textBytes = other.text.length + answer.text.length;
  beginAside(sample, textBytes);
  const isRestated =
    spend(textBytes / BYTES_PER_STEP) && saysAgain(new Side(other.text), new Side(answer.text)) && !isOverLimit();
  endAside(sample);
  rewind(scratch);
  return isRestated;
}
