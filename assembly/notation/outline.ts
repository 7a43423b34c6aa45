import { mark, rewind } from "../arena";
import { Span } from "../text/span";
import { Side } from "./side";

/** All that the search for an answer may know about a text's meaning. */
@unmanaged
export class Outline {
  constructor(
    /** Of a list, a set or a tuple; 1 for anything else. */
    readonly partCount: i32,
    /** Whether it can be nothing but a set of reals, whose parts need not be counted. */
    readonly isRegion: bool,
  ) {}
}

/** Keeps no memory of the reading. A `Side` tells the same, and keeps its tree. */
export function outlineOf(text: Span): Outline {
  const scratch = mark();
  const side = new Side(text);
  const partCount = side.partCount;
  const isRegion = side.isRegion;
  rewind(scratch);
  return new Outline(partCount, isRegion);
}
