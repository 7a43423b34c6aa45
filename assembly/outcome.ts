import { Rule, Status, Step } from "../src/codes";

export { Rule, Status, Step };

/** What the last call found, as 32-bit words that the host reads in place. Valid until the arena is rewound. */
@unmanaged
export class Outcome {
  /** The answer as reported, in UTF-8; `answerStart` is 0 where there is none. */
  answerStart: usize;
  answerEnd: usize;
  /** The part of the response that it was taken from. */
  spanStart: usize;
  spanEnd: usize;
  rule: Rule;
  step: Step;
  /** How the answer and the gold were read, with a line feed between; filled by `describe` alone. */
  readingsStart: usize;
  readingsEnd: usize;
}

export const outcome = new Outcome();

/** Each comparison notes itself, so the last note is the one that decided. */
export function noteStep(step: Step): void {
  outcome.step = step;
}
