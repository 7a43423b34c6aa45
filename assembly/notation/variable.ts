import { byteAt, isOneOf } from "../text/chars";
import { Span } from "../text/span";

@unmanaged
export class Variable {
  constructor(
    /** As `spell` gives it. */
    readonly spelling: Span,
    readonly written: Span,
    /** Whether it is the running variable of a sum or product, which nothing outside can mean. */
    readonly isBound: bool = false,
  ) {}

  isLetter(letters: string): bool {
    return this.spelling.length == 1 && isOneOf(byteAt(this.spelling.start), letters);
  }
}

/** One spelling is one variable, in any tree. */
export function sameVariable(first: Variable | null, second: Variable | null): bool {
  if (!first || !second || first.isBound || second.isBound) return first == second;
  return first.spelling.equals(second.spelling);
}
