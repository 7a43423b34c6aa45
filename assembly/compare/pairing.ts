import { List, ReadonlyList } from "../list";
import { Node } from "../notation/node";
import { matches } from "./match";

export function matchInOrder(answers: ReadonlyList<Node>, golds: ReadonlyList<Node>): bool {
  if (answers.length != golds.length) return false;
  for (let index = 0; index < golds.length; index++) if (!matches(answers.at(index), golds.at(index))) return false;
  return true;
}

export function matchInAnyOrder(answers: ReadonlyList<Node>, golds: ReadonlyList<Node>): bool {
  if (answers.length != golds.length) return false;
  const unused = new List<Node>();
  for (let index = golds.length - 1; index >= 0; index--) unused.push(golds.at(index));
  for (let index = 0; index < answers.length; index++) {
    // From the end, which is the gold's order, so that parts in the same order cost one comparison each.
    let partner = unused.length - 1;
    while (partner >= 0 && !matches(answers.at(index), unused.at(partner))) partner--;
    if (partner < 0) return false;
    unused.set(partner, unused.last);
    unused.pop();
  }
  return true;
}
