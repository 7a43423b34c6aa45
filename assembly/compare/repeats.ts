// Parts that say the same thing count once, and what is left does not depend on their order.

import { isOverLimit, spend } from "../budget";
import { List, ReadonlyList } from "../list";
import { isEquation, valueIn } from "../notation/equation";
import { group, Kind, listOf, Node, withoutSign } from "../notation/node";
import { sameTree } from "../notation/same-tree";
import { amountIn, hasOr, hasUnit, isDecimal, isSurelyRegion } from "../notation/shapes";
import { matches } from "./match";
import { roundsQuantity } from "./quantities";

export function sameBothWays(first: Node, second: Node): bool {
  return matches(first, second) && matches(second, first);
}

/** Whether `shown` is a decimal that rounds the exact form `value`, however roughly: 0.33 for 1/3. */
export function approximates(shown: Node, value: Node): bool {
  const exact = amountIn(value);
  if (!isDecimal(amountIn(shown)) || !exact.isConstant || withoutSign(exact).kind == Kind.Number) return false;
  return roundsQuantity(value, shown);
}

function isRoughCopy(part: Node, parts: ReadonlyList<Node>): bool {
  if (!isDecimal(amountIn(part))) return false;
  for (let index = 0; index < parts.length && spend(1); index++)
    if (approximates(part, parts.at(index)) && !sameBothWays(part, parts.at(index))) return true;
  return false;
}

/** How many of `forms` say what `part` says. */
function countAlike(part: Node, forms: ReadonlyList<Node>): i32 {
  let count = 0;
  for (let index = 0; index < forms.length; index++) count += i32(sameBothWays(part, forms.at(index)));
  return count;
}

/**
 * Adds `part` to the group that it belongs to, or as a new one. Returns false if the parts fall into no groups, because
 * it is like two things that differ, as `5` is like `5 m` and `5 kg`.
 */
function sortInto(groups: List<List<Node>>, part: Node): bool {
  let own: List<Node> | null = null;
  for (let index = 0; index < groups.length; index++) {
    const forms = groups.at(index);
    const count = countAlike(part, forms);
    if (count && (own != null || count < forms.length)) return false;
    if (count) own = forms;
  }
  if (!own) groups.push(listOf(part));
  else if (!(part.isScalar && !hasUnit(part) && sameTree(part, own.last))) own.push(part);
  return true;
}

/** A name and a unit each rule out golds that the bare value would match. */
function detailOf(form: Node): i32 {
  return i32(isEquation(form)) + i32(valueIn(form).kind == Kind.Quantity);
}

/** One part for the forms of one group. Any of those that say most may match: "90 minutes (1.5 hours)". */
function merged(forms: ReadonlyList<Node>): Node {
  const first = forms.at(0);
  if (first.kind == Kind.Set || isSurelyRegion(first)) return first;
  let detail = 0;
  for (let index = 0; index < forms.length; index++) detail = max(detail, detailOf(forms.at(index)));
  const fullest = new List<Node>();
  for (let index = 0; index < forms.length; index++)
    if (detailOf(forms.at(index)) == detail) fullest.push(forms.at(index));
  return (fullest.length == 1 ? fullest.last : group(Kind.Repeated, fullest)).joinedBy(first.joiner);
}

/** Gives up once there are more than `enough` distinct parts, since each is compared with all before it. */
export function withoutRepeats(parts: ReadonlyList<Node>, enough: i32 = parts.length): ReadonlyList<Node> {
  // "1/3, or 0.33" is one value, and "1/3, 0.33" two.
  const dropsRoughCopies = hasOr(parts);
  const groups = new List<List<Node>>();
  for (let index = 0; index < parts.length; index++) {
    if (dropsRoughCopies && isRoughCopy(parts.at(index), parts)) continue;
    if (!sortInto(groups, parts.at(index)) || groups.length > enough || isOverLimit()) return parts;
  }
  const distinct = new List<Node>();
  for (let index = 0; index < groups.length; index++) distinct.push(merged(groups.at(index)));
  return distinct;
}

/** The forms of a repeated part have one shape, so the first can stand for it. */
export function firstForm(part: Node): Node {
  return part.kind == Kind.Repeated ? part.items!.at(0) : part;
}

/** Where at least one of the two is a repeated part. */
export function sameInSomeForm(answer: Node, gold: Node): bool {
  const isAnswer = answer.kind == Kind.Repeated;
  const forms = isAnswer ? answer.items! : gold.items!;
  for (let index = 0; index < forms.length; index++)
    if (isAnswer ? matches(forms.at(index), gold) : matches(answer, forms.at(index))) return true;
  return false;
}
