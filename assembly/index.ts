// The core's exports; `CoreExports` in src/core/exports.ts is their other side.
// Where a call takes two texts, the host has written them back to back at the address from `reserve`.

import { extractFrom, gradeAnswer, gradeResponse, gradeTagged } from "./grade";
import { beginCall, inputSpan } from "./input";
import { Outcome } from "./outcome";

export { describe } from "./describe";
export { reserve } from "./input";
export { beginRows, countResponses, gradeInRow, readRow } from "./jsonl/rows";
export { configure } from "./settings";

export function grade(responseLength: usize, goldLength: usize): Outcome {
  beginCall(responseLength + goldLength);
  return gradeResponse(inputSpan(0, responseLength), inputSpan(responseLength, goldLength));
}

export function compare(answerLength: usize, goldLength: usize): Outcome {
  beginCall(answerLength + goldLength);
  return gradeAnswer(inputSpan(0, answerLength), inputSpan(answerLength, goldLength));
}

export function gradeTags(responseLength: usize, goldLength: usize): Outcome {
  beginCall(responseLength + goldLength);
  return gradeTagged(inputSpan(0, responseLength), inputSpan(responseLength, goldLength));
}

export function extract(responseLength: usize): Outcome {
  beginCall(responseLength);
  return extractFrom(inputSpan(0, responseLength));
}

export function usesSimd(): bool {
  return ASC_FEATURE_SIMD;
}
