import { spend } from "../budget";
import { withoutLeadingZeros } from "./literal";
import { Kind, Node } from "./node";
import { sameVariable } from "./variable";

/** For scalars. */
export function sameTree(left: Node | null, right: Node | null): bool {
  if (!left || !right) return left == right;
  if (
    left.kind != right.kind ||
    left.height != right.height ||
    !sameVariable(left.variable, right.variable) ||
    !spend(1)
  )
    return false;
  if (left.kind == Kind.Number) {
    const first = left.literal!;
    const second = right.literal!;
    return (
      first.exponent == second.exponent && withoutLeadingZeros(first.digits).equals(withoutLeadingZeros(second.digits))
    );
  }
  if (left.kind != Kind.Call) return sameTree(left.left, right.left) && sameTree(left.right, right.right);
  for (let index = 0; left.id == right.id && index < left.items!.length; index++) {
    if (!sameTree(left.items!.at(index), right.items!.at(index))) return false;
  }
  return left.id == right.id;
}
