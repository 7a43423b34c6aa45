// The formulas of the tables, as trees: what a named function computes, and how large a unit is.

import { List, ReadonlyList } from "../../list";
import { utf8 } from "../../text/writer";
import { tokenize } from "../lexer";
import { binary, decimal, Kind, Node, unary } from "../node";
import { FUNCTIONS } from "../tables/functions";
import { Unit } from "../units";
import { Cursor } from "./cursor";
import { parseSum } from "./expressions";

/** Parses a formula of the tables, with `a` and `b` standing for the `operands`. */
function parseDefinition(formula: string, operands: ReadonlyList<Node> = new List<Node>()): Node {
  const cursor = new Cursor(tokenize(utf8(formula)));
  cursor.arguments = operands;
  cursor.argumentDepth = 1;
  return parseSum(cursor);
}

/** Applies the function at this index of `FUNCTIONS`. */
export function call(index: i32, operands: ReadonlyList<Node>): Node {
  const entry = FUNCTIONS.at(index);
  if (operands.length != entry.arity) return new Node(Kind.Unreadable);
  if (entry.definition.length)
    return new Node(Kind.Call, index, parseDefinition(entry.definition, operands), null, operands);
  return entry.arity == 2
    ? binary(entry.primitive, operands.at(0), operands.at(1))
    : unary(entry.primitive, operands.at(0));
}

/** `amount` of `unit`, in SI units. */
export function inStandardUnits(amount: Node, unit: Unit): Node {
  const factors = unit.factors;
  for (let index = 0; index < factors.length; index++) {
    const factor = factors.at(index);
    const size = binary(Kind.Multiply, parseDefinition(factor.entry.size), decimal(1, factor.prefix));
    const power = decimal(abs(factor.power));
    amount = binary(
      Kind.Multiply,
      amount,
      binary(Kind.Power, size, factor.power < 0 ? unary(Kind.Negate, power) : power),
    );
    // In a compound such as J/°C a degree is a difference, and the scale's zero does not matter.
    const isLoneScale = factor.entry.zero.length > 0 && factors.length == 1 && factor.power == 1;
    if (isLoneScale) amount = binary(Kind.Add, amount, parseDefinition(factor.entry.zero));
  }
  return amount;
}
