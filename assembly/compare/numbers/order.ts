// The one question that every comparison comes down to: how do these two numbers stand?

import { Order, ORDER_BITS } from "../../../src/codes";
import { mark, rewind } from "../../arena";
import { exceedLimit, isOverLimit, Limit, spend, stepsLeft } from "../../budget";
import { orderPrecisely } from "../../host";
import { Node } from "../../notation/node";
import { noteStep, Step } from "../../outcome";
import { Writer } from "../../text/writer";
import { add, clearUndefined, isUndefined, negate } from "./arithmetic";
import { Evaluator, isFaint } from "./evaluator";

export { Order };

/** How far above the error of their difference two values must stand for overlap to mean equality. */
const TIGHT: f64 = 1e12;
/**
 * A wrong value that agrees to 14 places, such as a nest of roots cut short, takes many digits to write.
 * Past these many, on both sides together, big numbers decide.
 */
const MAX_CONSTANT_DIGITS = 16;
const MAX_FUNCTION_DIGITS = 60;

export function differs(order: Order): bool {
  return order >= Order.Less && order <= Order.Apart;
}

function orderInFloats(left: Node, right: Node, realOnly: bool): Order {
  clearUndefined();
  const evaluator = new Evaluator(realOnly);
  const first = evaluator.evaluate(left);
  const second = evaluator.evaluate(right);
  const difference = add(first, negate(second));
  if (isUndefined) return Order.Undefined;
  noteStep(difference.isExact ? Step.ExactArithmetic : Step.BoundedFloats);
  if (difference.isZero) return Order.Equal;
  if (difference.isExact) return difference.numerator < 0 ? Order.Less : Order.Greater;
  if (!difference.isKnown) return Order.Unknown;
  if (difference.isClearOfZero) {
    return abs(difference.imaginary) > difference.error
      ? Order.Apart
      : difference.real < 0
        ? Order.Less
        : Order.Greater;
  }
  const isShort =
    left.digitCount + right.digitCount <=
    (left.isConstant && right.isConstant ? MAX_CONSTANT_DIGITS : MAX_FUNCTION_DIGITS);
  const isTight = !isFaint(first, difference.error, TIGHT) && !isFaint(second, difference.error, TIGHT);
  return evaluator.isModest && isShort && isTight && difference.error * TIGHT < max(first.size, 1)
    ? Order.Equal
    : Order.Unknown;
}

/** By exact small rationals and floating point alone. */
export function estimateOrder(left: Node, right: Node, realOnly: bool): Order {
  const scratch = mark();
  const order = orderInFloats(left, right, realOnly);
  rewind(scratch);
  return order;
}

/** By the host's big numbers. Its work counts against the same budget. */
export function settleOrder(left: Node, right: Node, realOnly: bool): Order {
  const scratch = mark();
  const program = new Writer();
  const evaluator = new Evaluator(realOnly, program);
  evaluator.evaluate(left);
  evaluator.evaluate(right);
  let order = Order.Unknown;
  if (!evaluator.isIncomplete && !isOverLimit()) {
    const text = program.toSpan();
    const result = orderPrecisely(text.start, text.end, realOnly, stepsLeft);
    spend(result >>> ORDER_BITS);
    order = result & ((1 << ORDER_BITS) - 1);
    noteStep(Step.BigNumbers);
  }
  rewind(scratch);
  return order;
}

/** For two constants. If nothing settles it, the sample is over the limit. */
export function orderOf(left: Node, right: Node): Order {
  let order = estimateOrder(left, right, false);
  if (order == Order.Unknown) order = settleOrder(left, right, false);
  if (order == Order.Unknown) exceedLimit(Limit.Precision);
  return order;
}
