// The one judgement of whether a response stands by a candidate, for math and choices alike.

import { Rule } from "../outcome";
import { Candidate } from "./anchors/candidate";
import { isInDigression } from "./anchors/digressions";
import { Group } from "./group";
import { gatherEarlier, gatherLines } from "./neighbours";
import { Footing } from "./prose/sentence";
import { Value } from "./prose/value";
import { Scope } from "./scope";
import { readSequel, Revision } from "./sequel";

export const enum Stance {
  Asserted,
  /** Denied, or never claimed: a bound, a supposition, a question, an example or someone else's. */
  Denied,
  /** Offered beside another value. */
  Alternative,
  /** Taken back later, with or without a better value. */
  Corrected,
}

@unmanaged
export class Judgement {
  constructor(
    readonly stance: Stance,
    /** The candidate, with whatever is listed or offered beside it. */
    readonly group: Group,
    readonly revision: Revision | null = null,
  ) {}
}

/**
 * `stated` is what the candidate comes to, once any tag or string round it has been read. For a candidate that stands in
 * no sentence, `scope` is the text after it.
 */
export function judge(candidate: Candidate, stated: Value, scope: Scope): Judgement {
  const passage = scope.passage;
  const group = new Group(candidate, stated);
  const mention = candidate.mention;
  let revision: Revision | null = null;
  if (mention) {
    // Its own clause.
    if (mention.footing != Footing.Claimed || isInDigression(passage.text, mention.value.extent.start))
      return new Judgement(Stance.Denied, group);
    // What stands before it, and what follows.
    gatherEarlier(group, scope, candidate.rule != Rule.ClosingSentence);
    gatherLines(group, scope);
    const last = group.last.mention!;
    revision = readSequel(passage, last.sentence, last.index + 1, group);
  } else if (passage.text.length) revision = readSequel(passage, passage.sentenceAt(passage.text.start), 0, group);
  return new Judgement(
    revision ? Stance.Corrected : group.offersChoice ? Stance.Alternative : Stance.Asserted,
    group,
    revision,
  );
}
