// The answer inside a gold that is a whole solution, or is wrapped in a box.

import { findLastPair } from "../scan/pair";
import { Extraction } from "../settings";
import { Char } from "../text/chars";
import { Span } from "../text/span";
import { trimmed } from "../text/walk";
import { Writer } from "../text/writer";
import { NO_EXPECTATION } from "./expectation";
import { Group } from "./group";
import { gatherEarlier } from "./neighbours";
import { mayHoldBox } from "./prose/blocks";
import { Passage } from "./prose/passage";
import { Value } from "./prose/value";
import { Scope } from "./scope";
import { lastJoined } from "./anchors/lines";
import { MATH } from "./values/math";
import { contentOf } from "./values/terms";
import { Link } from "./links";

/** An author's box is the answer whatever is said round it, even in "the maximum is $f \le \boxed{6}$". */
function boxedText(value: Value): Span {
  return value.isRelation ? contentOf(value.block!) : value.text;
}

export function goldAnswer(gold: Span): Span {
  if (!mayHoldBox(gold.start, gold.end) && !findLastPair(gold.start, gold.end, Char.Hash, Char.Hash, 3))
    return trimmed(gold.start, gold.end);
  const scope = new Scope(new Passage(trimmed(gold.start, gold.end), MATH), NO_EXPECTATION, Extraction.Explicit);
  const anchors = scope.anchorsBetween(scope.passage.text.start, scope.passage.text.end);
  const candidate = anchors.previousFirm();
  if (!candidate) return scope.passage.text;
  const mention = candidate.mention;
  if (!mention) return candidate.value.text;
  if (!mention.isEnclosed) return new Span(mention.value.extent.start, lastJoined(mention).value.extent.end);
  const group = new Group(candidate);
  gatherEarlier(group, scope, false);
  const out = new Writer();
  for (let index = 0; index < group.length; index++) {
    const value = group.at(index).value;
    if (!value.block || (index + 1 < group.length && value.text.equals(candidate.value.text))) continue;
    if (out.length) out.text(group.linkAt(index) == Link.Listed ? ", " : " or ");
    out.span(boxedText(value));
  }
  return out.toSpan();
}
