// Equations, named values and unsolved inequalities.

import { isOverLimit } from "../budget";
import { List } from "../list";
import { Equation, isEquation } from "../notation/equation";
import { binary, decimal, group, Holds, Kind, listOf, Node, subtract, TextKind, unary } from "../notation/node";
import { mentions, renamed } from "../notation/substitution";
import { Relation } from "../notation/token";
import { sameVariable } from "../notation/variable";
import { Step } from "../outcome";
import { noteStep } from "../sample";
import { matches } from "./match";
import { estimateOrder, Order } from "./numbers/order";
import { matchInAnyOrder } from "./pairing";
import { sameFunction, Sampler } from "./sampling";

/**
 * Whether `answer` is a constant times `gold`: a positive one if `keepsSign`, else any but zero.
 * That holds when answer(p) × gold(q) = gold(p) × answer(q) for every p, at one q where neither is zero.
 */
function isProportional(answer: Node, gold: Node, keepsSign: bool): bool {
  if (!answer.isScalar || !gold.isScalar || answer.isConstant || gold.isConstant) return false;
  const sampler = new Sampler(answer, gold);
  const product = binary(Kind.Multiply, answer, gold);
  const zero = decimal(0);
  for (let point = 0; sampler.has(point) && !isOverLimit(); point++) {
    const anchor = sampler.assignmentAt(point);
    const sign = estimateOrder(product, zero, anchor);
    if (sign == Order.Equal || sign >= Order.Undefined) continue;
    if (keepsSign && sign != Order.Greater) return false;
    const left = binary(Kind.Multiply, answer, unary(Kind.Anchored, gold));
    const isSame = sameFunction(left, binary(Kind.Multiply, gold, unary(Kind.Anchored, answer)), sampler, anchor);
    noteStep(Step.Equations);
    return isSame;
  }
  return false;
}

function sameName(answer: Node, gold: Node): bool {
  // Words describe a value in many ways, and `y` is the usual other name of `f(x)`.
  if (answer.kind != gold.kind && (isDescription(answer) || isDescription(gold))) return true;
  if (answer.kind == Kind.Application && gold.kind == Kind.Variable)
    return gold.variable!.isLetter("y") || sameVariable(answer.right!.variable, gold.variable);
  if (gold.kind == Kind.Application && answer.kind == Kind.Variable) return sameName(gold, answer);
  return matches(answer, gold);
}

function isDescription(name: Node): bool {
  return name.kind == Kind.Text && name.id == TextKind.Prose;
}

/** Compares `f(t) = …` with `f(x) = …`, reading each of the answer's parameters as the gold's. */
function sameDefinition(answer: Equation, gold: Equation): bool {
  const own = answer.left.items!;
  const other = gold.left.items!;
  if (!sameVariable(answer.left.right!.variable, gold.left.right!.variable) || own.length != other.length) return false;
  let body = answer.right;
  for (let index = 0; index < own.length; index++) {
    const from = own.at(index).variable;
    const to = other.at(index).variable;
    if (!from || !to) {
      if (!matches(own.at(index), other.at(index))) return false;
    } else if (!sameVariable(from, to)) {
      if (mentions(answer.right, to) || mentions(gold.right, from)) return false;
      // If the answer never uses `from`, any that the body holds by now is an earlier parameter's new name.
      if (mentions(answer.right, from)) body = renamed(body, from, to)!;
    }
  }
  return matches(body, gold.right);
}

function sameEquation(answer: Equation, gold: Equation): bool {
  noteStep(Step.Names);
  if (answer.isNamed && gold.isNamed) {
    const areDefinitions = answer.left.kind == Kind.Application && gold.left.kind == Kind.Application;
    if (areDefinitions) return sameDefinition(answer, gold);
    if (sameName(answer.left, gold.left) && matches(answer.right, gold.right)) return true;
  }
  // `2x = 6` has not solved for x.
  if (gold.isNamed && !(gold.right.holds & Holds.Variable)) return false;
  if (gold.left.isConstant && gold.right.isConstant) return matches(answer.right, gold.right);
  if (!answer.right.isScalar || !gold.right.isScalar)
    return matches(answer.left, gold.left) && matches(answer.right, gold.right);
  return isProportional(subtract(answer.left, answer.right), subtract(gold.left, gold.right), false);
}

/** Where at least one of the two is an equation. */
export function matchEquations(answer: Node, gold: Node): bool {
  if (!isEquation(gold)) return matches(new Equation(answer).right, gold);
  const expected = new Equation(gold);
  if (isEquation(answer)) return sameEquation(new Equation(answer), expected);
  noteStep(Step.Equations);
  return (expected.isNamed || expected.left.isConstant) && matches(answer, expected.right);
}

/** `a < b < c` as its links, each with its smaller side first. */
function linksOf(chain: Node): List<Node> {
  const sides = chain.items!;
  const links = new List<Node>();
  for (let index = 1; index < sides.length; index++) {
    const relation = sides.at(index).joiner;
    const flips = relation >= Relation.Greater;
    const ends = listOf(sides.at(flips ? index : index - 1), sides.at(flips ? index - 1 : index));
    links.push(group(Kind.Link, ends, flips ? relation - (Relation.Greater - Relation.Less) : relation));
  }
  return links;
}

export function sameLink(answer: Node, gold: Node): bool {
  if (answer.kind != gold.kind || answer.id != gold.id) return false;
  const own = answer.items!;
  const other = gold.items!;
  if (matches(own.at(0), other.at(0)) && matches(own.at(1), other.at(1))) return true;
  return isProportional(subtract(own.at(0), own.at(1)), subtract(other.at(0), other.at(1)), gold.id >= Relation.Less);
}

export function sameInequalities(answer: Node, gold: Node): bool {
  const isSame = answer.kind == gold.kind && matchInAnyOrder(linksOf(answer), linksOf(gold));
  noteStep(Step.Inequalities);
  return isSame;
}
