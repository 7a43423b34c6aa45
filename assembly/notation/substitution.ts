// Finds a variable in a tree, and puts another in its place.

import { spend } from "../budget";
import { List } from "../list";
import { Holds, Kind, Node, variableNode } from "./node";
import { sameVariable, Variable } from "./variable";

export function mentions(node: Node | null, variable: Variable): bool {
  if (!node || !(node.holds & Holds.Variable) || !spend(1)) return false;
  if (sameVariable(node.variable, variable) || mentions(node.left, variable) || mentions(node.right, variable))
    return true;
  const items = node.items;
  if (items) for (let index = 0; index < items.length; index++) if (mentions(items.at(index), variable)) return true;
  return false;
}

export function renamed(node: Node | null, from: Variable, to: Variable): Node | null {
  if (!node || !(node.holds & Holds.Variable) || !spend(2)) return node;
  if (node.kind == Kind.Variable)
    return sameVariable(node.variable, from) ? variableNode(to).joinedBy(node.joiner) : node;
  const items: List<Node> | null = node.items ? new List<Node>() : null;
  for (let index = 0; items && index < node.items!.length; index++)
    items.push(renamed(node.items!.at(index), from, to)!);
  return node.withChildren(renamed(node.left, from, to), renamed(node.right, from, to), items);
}
