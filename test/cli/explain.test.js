import { explain } from "boxcheck";
import { expect, test } from "vitest";
import { boxcheck, EXAMPLE, fixture, readRecords, saved, savedRows, scratchPath } from "../scoring/support.js";

const RESPONSE = "π is near 3.\nSo it is $\\boxed{-0.5}$.";
const GOLD = "-\\frac12";

test.each([
  ["an argument", () => boxcheck(["explain", "--json", "--", RESPONSE, GOLD])],
  ["a file", () => boxcheck(["explain", "--json", "--file", saved("response.txt", RESPONSE), "--", GOLD])],
  ["standard input", () => boxcheck(["explain", "--json", "--", GOLD], { input: RESPONSE })],
  ["a dash", () => boxcheck(["explain", "--json", "--", "-", GOLD], { input: RESPONSE })],
])("takes the response from %s", (_, run) => {
  expect(JSON.parse(run().stdout)).toEqual(explain(RESPONSE, GOLD));
});

test("prints the verdict and its reason, under the flags given", () => {
  const { status, stdout } = boxcheck(["explain", "\\boxed{3.14}", "\\pi", "--tolerance", "0.01"]);
  expect(status).toBe(0);
  expect(stdout).toMatch(/^status +correct\nanswer +3\.14\n/);
  expect(stdout).toContain(explain("\\boxed{3.14}", "\\pi", { tolerance: 0.01 }).reason);
});

test.each([GOLD, "-x", "-V_0", "-h+1", "-(1+2)"])("takes %s as an answer, not as a flag", (gold) => {
  const response = `\\boxed{${gold}}`;
  expect(JSON.parse(boxcheck(["explain", response, gold, "--json"]).stdout)).toEqual(explain(response, gold));
  expect(JSON.parse(boxcheck(["explain", "--json", gold, "1"]).stdout)).toEqual(explain(gold, "1"));
});

test("a mistyped flag is not taken as an answer", () => {
  expect(boxcheck(["explain", "--jsno", "1"])).toMatchObject({ status: 2, stderr: expect.stringContaining("--json") });
  expect(boxcheck(["explain", "-h"])).toMatchObject({ status: 0, stdout: expect.stringContaining("Usage") });
});

test.each([
  ["Then we multiply by 3", {}, "no closing sentence"],
  ["She has 3 left.", { extraction: "explicit" }, "no box or answer statement that it stands by."],
  ["Answer: 3", { extraction: "boxed" }, "only boxes are read"],
  ["\\boxed{3}", { math_verify_impl: "dapo_math_verify" }, "no Answer: line"],
  ["None fits.", { verifier_type: "english_multichoice" }, "names an option"],
  ["\\boxed{3}", { reasoning: "required" }, "never closes its reasoning"],
])("says what %j lacks under %j", (response, options, lack) => {
  expect(explain(response, "C", options).reason).toContain(lack);
});

test("refuses two responses", () => {
  expect(boxcheck(["explain", "1", "1", "--file", "response.txt"])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("not both"),
  });
});

const CHOICE = { response: "الإجابة: ب", ground_truth: "B", verifier_type: "multilingual_multichoice" };

test.each([
  ["lists of responses", () => [EXAMPLE]],
  ["CSV", () => [fixture("math-verify.csv")]],
  ["Parquet with several golds", () => [fixture("lighteval.parquet")]],
  ["a gold file", () => [fixture("openai-batch.jsonl"), "--gold-file", fixture("openai-golds.csv")]],
  ["named fields", () => [savedRows([{ a: "Answer: 1", b: 1 }]), "--response-field", "a", "--gold-field", "b"]],
  ["a row's own verifier", () => [savedRows([CHOICE])]],
  ["a verifier flag", () => [savedRows([CHOICE]), "--verifier-type", "math"]],
])("--row gives the verdicts that score gave, for %s", (_, inputs) => {
  const [file, ...flags] = inputs();
  const out = scratchPath("out.jsonl");
  boxcheck(["score", file, ...flags, "--out", out]);
  const records = readRecords(out);
  const verdicts = (items) => items.map(({ status, answer }) => ({ status, answer }));
  for (const line of new Set([records[0].line, records.at(-1).line])) {
    const { stdout } = boxcheck(["explain", "--json", "--row", `${file}:${line}`, ...flags]);
    expect(verdicts(JSON.parse(stdout))).toEqual(verdicts(records.filter((record) => record.line === line)));
  }
});

test.each([
  [["--row", EXAMPLE], "FILE:LINE"],
  [["--row", `${EXAMPLE}:99`], ":99: no row starts"],
  [["--row", `${EXAMPLE}:1`, "5"], "give neither"],
  [[], "give a response and a gold"],
])("refuses %j", (args, message) => {
  expect(boxcheck(["explain", ...args])).toMatchObject({ status: 2, stderr: expect.stringContaining(message) });
});
