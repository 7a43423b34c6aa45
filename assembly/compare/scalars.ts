// Whether two scalars match: the same tree, equal constants, a well-rounded decimal, or the same function.

import { withoutLeadingZeros } from "../notation/literal";
import { binary, decimal, Kind, Node, numberOf, subtract, unary, withoutSign } from "../notation/node";
import { sameTree } from "../notation/same-tree";
import { isDecimal } from "../notation/shapes";
import { Step } from "../outcome";
import { noteStep } from "../sample";
import { tolerance } from "../settings";
import { differs, Order, orderOf } from "./numbers/order";
import { powerOfTen } from "./numbers/value";
import { sameFunction, Sampler } from "./sampling";

const ROUNDED_DIGITS = 6;
/** Enough for a decimal that shows `ROUNDED_DIGITS` places, such as 0.001234. */
const ROUNDED_DIGITS_OF_SMALL = 4;
const TOLERANCE_DIGITS: f64 = 12;

function showsEnoughDigits(node: Node): bool {
  if (!isDecimal(node)) return false;
  const literal = withoutSign(node).literal!;
  const isLong = literal.places >= ROUNDED_DIGITS && !literal.isScientific;
  return withoutLeadingZeros(literal.digits).length >= (isLong ? ROUNDED_DIGITS_OF_SMALL : ROUNDED_DIGITS);
}

/** Whether `value`, rounded or cut at the last digit that the decimal `shown` has, gives `shown`. */
export function roundsTo(value: Node, shown: Node): bool {
  const literal = withoutSign(shown).literal!;
  const excess = subtract(shown.kind == Kind.Negate ? unary(Kind.Negate, value) : value, numberOf(literal));
  if (orderOf(excess, decimal(1, literal.exponent)) != Order.Less) return false;
  const order = orderOf(excess, unary(Kind.Negate, decimal(5, literal.exponent - 1)));
  return order == Order.Greater || order == Order.Equal;
}

function isWithinTolerance(answer: Node, gold: Node): bool {
  const exponent = floor(Math.log10(tolerance)) - TOLERANCE_DIGITS;
  const share = decimal(floor(tolerance / powerOfTen(exponent) + 0.5), exponent);
  const order = orderOf(unary(Kind.Abs, subtract(answer, gold)), binary(Kind.Multiply, share, unary(Kind.Abs, gold)));
  return order == Order.Less || order == Order.Equal;
}

/** Whether `shown` is a rounding of `value` with enough digits to stand for it. */
export function standsFor(shown: Node, value: Node): bool {
  if (!showsEnoughDigits(shown) || !value.isConstant || !roundsTo(value, shown)) return false;
  noteStep(Step.RoundedDecimal);
  return true;
}

function sameConstant(answer: Node, gold: Node): bool {
  const order = orderOf(answer, gold);
  if (order == Order.Undefined) noteStep(Step.UndefinedValue);
  if (!differs(order)) return order == Order.Equal;
  if (standsFor(answer, gold) || standsFor(gold, answer)) return true;
  if (tolerance < 1e-200 || !isWithinTolerance(answer, gold)) return false;
  noteStep(Step.Tolerance);
  return true;
}

export function sameScalar(answer: Node, gold: Node): bool {
  if (!answer.isScalar || !gold.isScalar) return false;
  if (sameTree(answer, gold)) {
    noteStep(Step.SameExpression);
    return true;
  }
  return answer.isConstant && gold.isConstant
    ? sameConstant(answer, gold)
    : sameFunction(answer, gold, new Sampler(answer, gold));
}
