// Runs the core's postfix programs. Values stay exact fractions for as long as they can, and only then become the
// arithmetic's own type.

import { namesOf } from "../code-names.js";
import { FIRST_OPERATION_LETTER, Operation as OperationCode } from "../codes.js";
import { exactly } from "./exact.js";
import { fraction, type Fraction } from "./numbers.js";
import type { Order, Work } from "./work.js";

const OPERATIONS = namesOf(OperationCode);

export type Operation = (typeof OPERATIONS)[number];

/** How many operands each operation takes. */
// prettier-ignore
const ARITIES: Record<Operation, number> = {
  pi: 0, i: 0,
  add: 2, multiply: 2, divide: 2, power: 2, gcd: 2,
  negate: 1, exp: 1, ln: 1, sin: 1, atan: 1, abs: 1, floor: 1, factorial: 1, conjugate: 1,
};

/** The words of a program's text, with each operation's letter as its name. */
export function wordsOf(text: string): string[] {
  const words = text.trimEnd().split(" ");
  return words.map((word) => OPERATIONS[word.charCodeAt(0) - FIRST_OPERATION_LETTER] ?? word);
}

export type Value<Inexact> = { exact: Fraction } | { exact?: undefined; inexact: Inexact };

/** A number type for what fractions cannot hold. */
export interface Arithmetic<Inexact> {
  apply(operation: Operation, operands: Value<Inexact>[]): Value<Inexact>;
  order(left: Value<Inexact>, right: Value<Inexact>): Order;
}

const STEPS_PER_OPERATION = 20;

export function run<Inexact>(program: readonly string[], arithmetic: Arithmetic<Inexact>, work: Work): Order {
  const stack: Value<Inexact>[] = [];

  function apply(operation: Operation): void {
    work.spend(STEPS_PER_OPERATION);
    const operands = stack.splice(stack.length - ARITIES[operation]);
    const fractions = operands.map((operand) => operand.exact);
    const exact = fractions.every((value) => value !== undefined) ? exactly(operation, fractions, work) : undefined;
    stack.push(exact ? { exact } : arithmetic.apply(operation, operands));
  }

  /** A literal is `DIGITSeEXPONENT`. */
  function pushLiteral(literal: string): void {
    const [digits, exponent] = literal.split("e") as [string, string];
    work.spend(digits.length);
    stack.push({ exact: fraction(BigInt(digits)) });
    if (exponent === "0") return;
    stack.push({ exact: fraction(10n) }, { exact: fraction(BigInt(exponent)) });
    apply("power");
    apply("multiply");
  }

  for (const word of program) {
    if (word in ARITIES) apply(word as Operation);
    else pushLiteral(word);
  }
  const [left, right] = stack as [Value<Inexact>, Value<Inexact>];
  if (!left.exact || !right.exact) return arithmetic.order(left, right);
  return (["less", "equal", "greater"] as const)[left.exact.compare(right.exact) + 1] as Order;
}
