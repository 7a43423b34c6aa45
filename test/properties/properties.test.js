import fc from "fast-check";
import { test } from "vitest";
import { PROPERTIES } from "./properties.js";
import { LINEAR_EXAMPLES, LINEAR_PROPERTIES, STANCE_PROPERTIES } from "./stance.js";

for (const [name, property] of Object.entries(PROPERTIES)) {
  test(name, () => fc.assert(property, { seed: 1, numRuns: 400 }));
}

// Enough runs for nearly every stance to meet every wrapper.
for (const [name, property] of Object.entries(STANCE_PROPERTIES)) {
  test(name, () => fc.assert(property, { seed: 1, numRuns: 5000 }));
}

// Each text is megabytes long, so there are few runs, and each verifier gets other ones.
for (const [seed, [name, property]] of Object.entries(LINEAR_PROPERTIES).entries()) {
  test(name, () => fc.assert(property, { seed, numRuns: 40, examples: LINEAR_EXAMPLES }));
}
