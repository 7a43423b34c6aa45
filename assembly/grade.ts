// One sample, from its two texts to its status.

import { exceedLimit, isOverLimit, Limit, MAX_TEXT_BYTES } from "./budget";
import { compareAnswer } from "./compare/answers";
import { findChoice } from "./extract/choice";
import { isWithdrawn } from "./extract/context";
import { Found } from "./extract/found";
import { lettersBehindFillers } from "./extract/letter-lists";
import { Letters } from "./extract/letters";
import { findMathAnswer, goldAnswer } from "./extract/math";
import { afterReasoning } from "./extract/reasoning";
import { Side } from "./notation/side";
import { Outcome, Status, Step } from "./outcome";
import { beginSample, noteStep, Sample } from "./sample";
import { verifier, Verifier } from "./settings";
import { Span } from "./text/span";
import { skipBlanks, trimmed } from "./text/walk";

function statusOf(isRight: bool): Status {
  return isOverLimit() ? Status.OverLimit : isRight ? Status.Correct : Status.Incorrect;
}

function withoutAnswer(text: Span | null): Status {
  return isOverLimit() ? Status.OverLimit : text ? Status.NoAnswer : Status.Unfinished;
}

/** Returns the gold if it is usable. */
function readMathGold(sample: Sample, text: Span): Side | null {
  const gold = new Side(goldAnswer(text));
  sample.gold = gold;
  return gold.isBlank ? null : gold;
}

/** The letters of a choice's gold, such as `C`, `(A)`, `B, D` or `C. tin`, as a set; 0 if it has none. */
function readChoiceGold(sample: Sample, text: Span): u32 {
  const gold = goldAnswer(text);
  const letters = lettersBehindFillers(gold.start, gold.end);
  return (sample.goldLetters = letters && (letters.marking || letters.endsLine) ? letters.set : 0);
}

function compareMath(sample: Sample, text: Span, gold: Side, isJoined: bool): Status {
  const comparison = compareAnswer(new Side(text), gold, isJoined);
  sample.answer = comparison.answer;
  sample.gold = comparison.gold;
  return statusOf(comparison.isSame);
}

function compareChoice(answer: Letters | null, gold: u32): Status {
  noteStep(Step.Letters);
  return statusOf(answer != null && answer.set == gold && !answer.isHedged);
}

function reportMath(sample: Sample, text: Span | null, gold: Side | null): Found | null {
  const found = text ? findMathAnswer(text, gold) : null;
  if (!found || isOverLimit() || isWithdrawn(text!, found.extent.end)) return null;
  sample.report(found.rule, found.text, found.extent);
  return found;
}

function reportChoice(sample: Sample, text: Span | null): Letters | null {
  const choice = text ? findChoice(text) : null;
  if (!choice || isOverLimit() || isWithdrawn(text!, choice.letters.extent.end)) return null;
  sample.report(choice.rule, choice.letters.text, choice.letters.extent);
  return choice.letters;
}

function isTooLong(first: Span, second: Span): bool {
  if (first.length > MAX_TEXT_BYTES || second.length > MAX_TEXT_BYTES) exceedLimit(Limit.Length);
  return isOverLimit();
}

function statusOfResponse(sample: Sample, response: Span, goldText: Span): Status {
  if (isTooLong(response, goldText)) return Status.OverLimit;
  const text = afterReasoning(response);
  if (verifier != Verifier.Math) {
    const letters = reportChoice(sample, text);
    const expected = readChoiceGold(sample, goldText);
    return !expected ? Status.InvalidGold : letters ? compareChoice(letters, expected) : withoutAnswer(text);
  }
  const gold = readMathGold(sample, goldText);
  const found = reportMath(sample, text, gold);
  if (!gold) return Status.InvalidGold;
  return found ? compareMath(sample, found.text, gold, found.partCount > 1) : withoutAnswer(text);
}

function statusOfAnswer(sample: Sample, answer: Span, goldText: Span): Status {
  if (isTooLong(answer, goldText)) return Status.OverLimit;
  if (verifier != Verifier.Math) {
    const letters = lettersBehindFillers(skipBlanks(answer.start, answer.end), answer.end);
    const expected = readChoiceGold(sample, goldText);
    return expected ? compareChoice(letters, expected) : Status.InvalidGold;
  }
  const gold = readMathGold(sample, goldText);
  return gold ? compareMath(sample, trimmed(answer.start, answer.end), gold, false) : Status.InvalidGold;
}

/** The caller rewinds the arena afterwards. */
export function gradeResponse(response: Span, goldText: Span): Outcome {
  const sample = beginSample(response.length + goldText.length);
  return sample.finish(statusOfResponse(sample, response, goldText));
}

/** Compares a bare answer with the gold. */
export function gradeAnswer(answer: Span, goldText: Span): Outcome {
  const sample = beginSample(answer.length + goldText.length);
  return sample.finish(statusOfAnswer(sample, answer, goldText));
}

/** The outcome has the response's answer, and no status. */
export function extractFrom(response: Span): Outcome {
  const sample = beginSample(response.length);
  if (isTooLong(response, response)) return sample.outcome;
  if (verifier == Verifier.Math) reportMath(sample, afterReasoning(response), null);
  else reportChoice(sample, afterReasoning(response));
  return sample.outcome;
}
