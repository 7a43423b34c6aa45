import { Rule } from "../../outcome";
import { Mention } from "../prose/sentence";
import { Value } from "../prose/value";

/** A value that an anchor puts forward as the answer, before its stance is judged. */
@unmanaged
export class Candidate {
  constructor(
    readonly rule: Rule,
    readonly value: Value,
    /** `null` where the value stands in no sentence, as in JSON. */
    readonly mention: Mention | null,
    /** Where the prose after it starts. */
    readonly end: usize,
    /** False for words that may be a comment. */
    readonly isFirm: bool = true,
    /** Another value that its anchor holds, as a JSON key does that is given twice. */
    readonly rival: Value | null = null,
  ) {}
}

export function candidateOf(rule: Rule, mention: Mention, isFirm: bool = true): Candidate {
  return new Candidate(rule, mention.value, mention, mention.value.end, isFirm);
}
