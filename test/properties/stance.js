// What must hold for the responses that policy.js composes. The suite and `npm run fuzz` run these as they do properties.js.

import assert from "node:assert/strict";
import { runInNewContext } from "node:vm";
import fc from "fast-check";
import { explain, verify } from "boxcheck";
import { composition, lists, repeated, repetition, write } from "./policy.js";

const SUBJECTS = { math: "math", english_multichoice: "choices", multilingual_multichoice: "choices" };

const forEachVerifier = (name, property) =>
  Object.fromEntries(Object.keys(SUBJECTS).map((verifier) => [`${verifier}: ${name}`, property(verifier)]));

/** A composition written for a verifier, with the result of `grade` against each gold. */
function graded(composed, verifier_type, grade = verify) {
  const sample = write(composed, SUBJECTS[verifier_type]);
  const results = sample.golds.map((gold) => grade(sample.response, gold, { verifier_type }));
  const lines = results.map(({ status, answer }, index) => `  against ${sample.golds[index]}: ${status} (${answer})`);
  return { ...sample, results, report: [sample.response.replaceAll("\n", "⏎"), ...lines].join("\n") };
}

const scoresOf = (results) => results.map(({ score }) => score);

export const STANCE_PROPERTIES = {
  ...forEachVerifier("a response scores against the value that it commits to, and no other", (verifier) =>
    fc.property(composition(SUBJECTS[verifier]), (composed) => {
      const { results, scores, isUnfinished, report } = graded(composed, verifier);
      assert.deepEqual(scoresOf(results), scores, `the scores should be ${scores}: ${report}`);
      for (const { status } of results) assert.equal(status === "unfinished", isUnfinished, report);
    }),
  ),

  "math and choices agree on stance": fc.property(composition("math", "choices"), (composed) => {
    const [math, ...choices] = Object.keys(SUBJECTS).map((verifier) => graded(composed, verifier));
    for (const { results, report } of choices) {
      assert.deepEqual(scoresOf(results), scoresOf(math.results).slice(0, results.length), `${math.report}\n${report}`);
    }
  }),

  ...forEachVerifier("the span does not depend on the gold's value", (verifier) =>
    fc.property(composition(SUBJECTS[verifier]), (composed) => {
      const { results, report } = graded(composed, verifier, explain);
      const [first, ...others] = results.map(({ span, answer }) => ({ span, answer }));
      for (const other of others) assert.deepEqual(other, first, report);
    }),
  ),

  "order within a list changes nothing": fc.property(lists, ({ responses, golds, score }) => {
    const first = verify(responses[0], golds[0]);
    if (score !== undefined) assert.equal(first.score, score, `${first.status}: ${responses[0]}  against  ${golds[0]}`);
    for (const response of responses) {
      for (const gold of golds) {
        const { status } = verify(response, gold);
        assert.equal(status, first.status, `${status} only in this order: ${response}  against  ${gold}`);
      }
    }
  }),
};

// On runs this long, linear work takes milliseconds and quadratic work takes minutes.
const RUN_LENGTH = 1e6;
// The suite's time-out. Vitest cannot stop synchronous code and the fuzzer has no time-out, but `vm` stops even WebAssembly.
const TIME_OUT = 60_000;

export const LINEAR_PROPERTIES = forEachVerifier("long runs of two or three units get a status", (verifier_type) =>
  // Each step of shrinking would wait for the time-out again.
  fc.property(fc.noShrink(repetition), (outline) => {
    const grade = () => verify(repeated(outline, RUN_LENGTH), "Z", { verifier_type });
    assert.equal(runInNewContext("grade()", { grade }, { timeout: TIME_OUT }).score, 0);
  }),
);

/** Random draws seldom find a slow text, so those that have been slow are tried first. */
export const LINEAR_EXAMPLES = [
  { prefix: "Answer: two", units: [" ", "cat "], takeTurns: false, suffix: "" },
  { prefix: "The answer is 1", units: ["is ", " ", "Q:"], takeTurns: false, suffix: "" },
  { prefix: "Answer: two", units: ["Wait, no, ", "\\"], takeTurns: true, suffix: "." },
  { prefix: "Answer: ", units: ["A ", "-"], takeTurns: false, suffix: "" },
  { prefix: '{"answer": "', units: ["\\boxed{", "*"], takeTurns: false, suffix: " is 1." },
  { prefix: "", units: ["Answer: A\n", '"', "Q:"], takeTurns: false, suffix: "" },
].map((outline) => [outline]);
