// A last line that is only an option, with or without the option's text.

import { Rule } from "../../outcome";
import { Span } from "../../text/span";
import { Role } from "../prose/role";
import { Footing } from "../prose/sentence";
import { PROSE } from "../prose/tables/roles";
import { Scope } from "../scope";
import { endsLine } from "../values/letters";
import { Candidate, candidateOf } from "./candidate";
import { itemAbove, itemBefore } from "./lines";

export function closingOption(scope: Scope): Candidate | null {
  const text = scope.passage.text;
  const item = itemBefore(scope.passage, text.end);
  if (!item || item.isEnclosed) return null;
  let index = 0;
  let stated = scope.candidateAt(0);
  while (stated && stated.mention && (stated.mention!.footing != Footing.Claimed || !stated.value.letters))
    stated = scope.candidateAt(++index);
  if (!stated) return candidateOf(Rule.LastLine, item);
  if (stated.value.end >= item.value.end) return null;
  // Closing lines may only go through the options that a statement above them passed over.
  const isPassedOver = !(item.value.letters & stated.value.letters) && !endsLine(item.value.end, text.end);
  const isReview =
    isPassedOver &&
    (itemAbove(scope.passage, item) != null ||
      PROSE.findCue(new Span(item.value.end, text.end), Role.Negation | Role.Rejection) != 0);
  return isReview ? null : candidateOf(Rule.LastLine, item);
}
