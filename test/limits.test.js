import { describe, expect, test } from "vitest";
import { explain, verify } from "boxcheck";
import { BACKENDS } from "./grading/tables.js";

const tex = String.raw;
const box = (body) => tex`\boxed{${body}}`;
const nest = (open, core, close, depth) => open.repeat(depth) + core + close.repeat(depth);
const series = (count, separator) => Array.from({ length: count }, (_, index) => index + 1).join(separator);

describe.each(BACKENDS)("on %s", (backend) => {
  const statusOf = (response, gold) => verify(response, gold, { backend }).status;

  test.each([
    ["depth", (size) => [box(nest("(", "7", ")", size)), "7"], 90, 110],
    ["digits", (size) => [box(`${"9".repeat(size)}+1`), `10^{${size}}`], 20_000, 20_001],
    ["terms", (size) => [box(series(size, "+")), `${(size * (size + 1)) / 2}`], 900, 1100],
    [
      "parts in another order",
      (size) => [box(series(size, ", ").split(", ").reverse().join(", ")), series(size, ", ")],
      300,
      3000,
    ],
    ["factorials", (size) => [box(`(${size}+1)!/${size}!`), `${size + 1}`], 10_000, 100_000],
    ["binomials", (size) => [box(tex`\binom{${2 * size}}{${size}}`), `${2 * size}!/(${size}!)^2`], 2000, 20_000],
    [
      "digits of a series",
      (size) => [box(tex`10^{${size}}\cos 1`), tex`\sin(1+\pi/2) \cdot 10^{${size}} + 0.000000001 - 10^{-9}`],
      60,
      400,
    ],
    ["exponents", (size) => [box(`4^{10^{${size}}}`), tex`2^{2\cdot10^{${size}}}`], 25, 35],
  ])("%s: graded below the limit, refused above it", (_, sample, below, above) => {
    expect(statusOf(...sample(below))).toBe("correct");
    expect(statusOf(...sample(above))).toBe("over_limit");
  });

  test.each([
    [box(nest("(", "7", ")", 110)), "nesting"],
    [box(`0.${"9".repeat(30_000)}`), "digits in one number"],
    [box(series(20_000, ", ")), "length"],
    [box(series(2000, "+")), "terms in one expression"],
    [series(300, " ").replace(/\d+/g, box), "boxes"],
    [box("(10^9)!"), "the size and precision of numbers"],
  ])("explain names the limit, case %#", (response, limit) => {
    expect(explain(response, 1, { backend }).reason).toContain(`past the limit on ${limit}`);
  });

  test.each([
    ["2^{2^{100}}", "2^{2^{100}+1}"],
    [tex`\tanh(500)`, "1"],
    [tex`\pi+e^{-900}`, tex`\pi`],
    ["x + e^{-10^{6}x^2}", "x"],
  ])("%s is too hard to tell from %s, and is refused", (answer, gold) => {
    expect(statusOf(box(answer), gold)).toBe("over_limit");
  });

  test("a guess that stands before a thousand copies of the answer still counts against it", () => {
    expect(statusOf(box(6) + ` or ${box(7)}`.repeat(1000), 7)).toBe("over_limit");
  });

  test("a response of 16 MB is graded, and one past 64 MiB is refused", () => {
    expect(statusOf(`${"Let me check. ".repeat(1_200_000)}${box(7)}`, 7)).toBe("correct");
    expect(statusOf(`${"é".repeat(32 * 2 ** 20)}${box(7)}`, 7)).toBe("over_limit");
    expect(statusOf(box(7), 7)).toBe("correct");
  });

  // Quadratic work on any of these would run for minutes, far past the suite's time-out.
  // prettier-ignore
  test.each([
    tex`\boxed{`, tex`\boxed `, tex`\boxed{1} or `, tex`\boxed{ANSWER} `, "<answer>", "<answer></answer>", "Answer: ", "Answer: ( ",
    "the answer is not 5 ", "answer is $", tex`answer is \( `, "#### ", "#### x y ", "option correct ", "Answer: A or ", "Answer:\nA) x\n",
    "A. ", "(", "$", "\\", "<", "think", "1,", "答案", "\n- 1",
  ])("a megabyte of %j gets a status", (unit) => {
    const response = unit.repeat(1e6 / unit.length);
    for (const verifier_type of ["math", "multilingual_multichoice"]) {
      expect(verify(response, "Z", { backend, verifier_type }).score).toBe(0);
      expect(verify(`Answer: ${response}`, "Z", { backend, verifier_type }).score).toBe(0);
    }
  });
});
