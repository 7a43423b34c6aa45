import { Limit, Rule, Status, Step } from "../src/codes";

export { Rule, Status, Step };

/** What grading found, as 32-bit words that the host reads in place. Valid until the arena is rewound. */
@unmanaged
export class Outcome {
  status: Status;
  /** The answer as reported, in UTF-8; `answerStart` is 0 where there is none. */
  answerStart: usize;
  answerEnd: usize;
  /** The part of the response that it was taken from. */
  spanStart: usize;
  spanEnd: usize;
  rule: Rule;
  step: Step;
  /** The one that was passed, where the status says that one was. */
  limit: Limit;
  /** 1 if the response has the form that the multi-reward environment asks for. */
  isFormatted: u32;
}
