import { hasUnit } from "../notation/shapes";
import { Side } from "../notation/side";
import { unitIn } from "./quantities";

/** Whether both have known units of one kind of quantity, as metres and miles are. */
export function areCommensurable(first: Side, second: Side): bool {
  if (!hasUnit(second.value) || !hasUnit(first.value)) return false;
  const unit = unitIn(first.value);
  return unit.factors.length > 0 && unit.dimension == unitIn(second.value).dimension;
}
