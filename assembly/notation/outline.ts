import { mark, rewind } from "../arena";
import { Span } from "../text/span";
import { Keep, labelledParts } from "./labelled-parts";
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

/** Labels are passed over. The tokens and the tree are dropped. */
export function outlineOf(text: Span): Outline {
  const scratch = mark();
  let side = new Side(text);
  if (labelledParts(side.tokens).length) side = side.unlabelled(Keep.Values);
  const partCount = side.partCount;
  const isRegion = side.isRegion;
  rewind(scratch);
  return new Outline(partCount, isRegion);
}
