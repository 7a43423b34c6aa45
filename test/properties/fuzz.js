// Runs every property on fresh random input, in turns: `npm run fuzz -- [--minutes N] [--seed N]`.

import { parseArgs } from "node:util";
import fc from "fast-check";
import { PROPERTIES } from "./properties.js";
import { LINEAR_PROPERTIES, STANCE_PROPERTIES } from "./stance.js";

const RUNS_PER_TURN = 1000;
// Their texts are megabytes long.
const LINEAR_RUNS_PER_TURN = 20;
const ALL = { ...PROPERTIES, ...STANCE_PROPERTIES, ...LINEAR_PROPERTIES };

const { values } = parseArgs({
  options: { minutes: { type: "string", default: "1" }, seed: { type: "string", default: String(Date.now() % 1e9) } },
});
const deadline = Date.now() + Number(values.minutes) * 60_000;
const holding = new Map(Object.entries(ALL));
let runs = 0;

for (let seed = Number(values.seed); Date.now() < deadline && holding.size > 0; seed++) {
  for (const [name, property] of holding) {
    const numRuns = name in LINEAR_PROPERTIES ? LINEAR_RUNS_PER_TURN : RUNS_PER_TURN;
    const result = fc.check(property, { seed, numRuns });
    runs += result.numRuns;
    if (!result.failed) continue;
    console.error(
      `FAILED with --seed ${seed}: ${name}\n${fc.stringify(result.counterexample)}\n${result.errorInstance}\n`,
    );
    holding.delete(name);
    process.exitCode = 1;
  }
}
console.log(`${runs} runs; ${holding.size} of ${Object.keys(ALL).length} properties held`);
