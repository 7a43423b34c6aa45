// The few comparisons that need big or exact numbers. The core sends a program of digits and operations, never
// a model's text.

import { ORDER_BITS } from "../codes.js";
import { Decimals } from "./decimals.js";
import { run, wordsOf } from "./program.js";
import { Residues } from "./residues.js";
import { type Order, ORDERS, Stop, Work } from "./work.js";

const BASE_PRECISION = 32;
/** Room for the program's literals to conspire, up to this many digits. */
const MAX_LITERAL_DIGITS = 100;
/** Enough that most programs need one run. */
const USUAL_SPREAD = 12;
const MAX_PRECISION = 5_000;

function attempt(evaluate: () => Order): Stop["outcome"] | Order {
  try {
    return evaluate();
  } catch (error) {
    if (error instanceof Stop) return error.outcome;
    throw error;
  }
}

function literalDigits(program: string[]): number {
  const digits = [...new Set(program)].reduce((sum, word) => sum + (/^-?\d/.test(word) ? word.indexOf("e") - 1 : 0), 0);
  return Math.min(digits, MAX_LITERAL_DIGITS);
}

/** Raises the precision until it is enough for everything that the run met. A false zero can fake any outcome. */
function orderInDecimals(program: string[], realOnly: boolean, work: Work): Order {
  const least = BASE_PRECISION + literalDigits(program);
  for (let precision = least + USUAL_SPREAD; precision <= MAX_PRECISION;) {
    const decimals = new Decimals(precision, realOnly, work);
    const order = attempt(() => run(program, decimals, work)) as Order;
    const wanted = least + decimals.digitsWanted;
    if (order === "unknown" || wanted <= precision) return order;
    precision = Math.max(wanted + 10, Math.ceil(precision * 1.5));
  }
  return "unknown";
}

/** Answers `orderPrecisely` of assembly/host.ts. */
export function order(text: string, realOnly: boolean, steps: number): number {
  const program = wordsOf(text);
  const work = new Work(steps);
  const outcome = attempt(() => run(program, new Residues(text, work), work));
  const result = outcome === "unsupported" ? orderInDecimals(program, realOnly, work) : outcome;
  return (work.used << ORDER_BITS) | ORDERS.indexOf(result);
}
