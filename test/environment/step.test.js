import { describe, expect, test } from "vitest";
import { MathEnvironment } from "boxcheck";
import { golds, open, says } from "./helpers.js";

describe.each(["wasm", "js"])("step on %s", (backend) => {
  test("gives one entry for each sample in every column", async () => {
    const metadata = golds("4", "4", "4");
    const result = await open({ backend }).step([says("\\boxed{4}"), says("\\boxed{5}"), says("")], metadata);
    expect(result).toEqual({
      observations: ["correct", "incorrect", "incorrect"].map((word) => ({
        role: "environment",
        content: `Environment: ${word}`,
      })),
      metadata,
      next_stop_strings: [null, null, null],
      rewards: Float32Array.of(1, 0, 0),
      terminateds: Uint8Array.of(1, 1, 1),
      answers: null,
      statuses: ["correct", "incorrect", "no_answer"],
    });
  });

  test("returns the answers, in copies of the metadata", async () => {
    const metadata = [Object.freeze({ ground_truth: "4", id: 7 }), Object.freeze({ ground_truth: "4" })];
    const result = await open({ backend }).step([says("\\boxed{5}"), says("")], Object.freeze(metadata), true);
    expect(result.answers).toEqual(["5", null]);
    expect(result.metadata).toEqual([
      { ground_truth: "4", id: 7, extracted_answer: "5" },
      { ground_truth: "4", extracted_answer: null },
    ]);
  });
});

test.each([
  ["turns are joined", [...says("Answer:"), { role: "tool", content: "9" }, ...says("12")], "12"],
  ["turns never make one number", [...says("Answer: 1"), ...says("2")], "1"],
  [
    "a line break parts turns, and empty ones add none",
    ["\\boxed{1 +", "", null, [], [{ type: "image_url" }], "11}"].flatMap(says),
    "1 +\n11",
  ],
  ["other roles are not read", [{ role: "user", content: "\\boxed{12}" }], null],
  [
    "text parts",
    says([{ type: "text", text: "\\boxed{1" }, { type: "image_url" }, { type: "text", text: "2}" }]),
    "12",
  ],
  ["null content", [...says("\\boxed{12}"), ...says(null)], "12"],
  ["a tool call", [...says("\\boxed{12}"), { role: "assistant", tool_calls: [] }], "12"],
  ["no messages", [], null],
])("reads a conversation: %s", async (_, log, answer) => {
  expect((await open().step([log], golds("12"), true)).answers).toEqual([answer]);
});

test("a numeric gold keeps its digits", async () => {
  const logs = [says("\\boxed{27}"), says("\\boxed{12345678901234567891}"), says("\\boxed{12345678901234567890}")];
  const { rewards } = await open().step(logs, golds(27, 12345678901234567891n, 12345678901234567891n));
  expect([...rewards]).toEqual([1, 1, 0]);
});

test("returns the stop strings for each sample", async () => {
  const result = await open({ stop_strings: ["</s>"] }).step([says(""), says("")], golds("1", "2"));
  expect(result.next_stop_strings).toEqual([["</s>"], ["</s>"]]);
});

test("an empty batch gives empty columns", async () => {
  const result = await open().step([], [], true);
  expect(Object.values(result).map((column) => column.length)).toEqual([0, 0, 0, 0, 0, 0, 0]);
});

test.each([
  [undefined, /num_workers must be .* got undefined/],
  [{ num_workers: 0 }, /num_workers/],
  [{ num_workers: 1.5 }, /num_workers/],
  [{ num_workers: "2" }, /num_workers/],
  [{ numWorkers: 2 }, /unknown option "numWorkers"/],
  [{ num_workers: 1, verifier_type: "maths" }, /verifier_type must be one of/],
  [{ num_workers: 1, stop_strings: "</s>" }, /stop_strings must be an array/],
  [{ num_workers: 1, stop_strings: ["a", 2] }, /stop_strings\[1\]/],
])("refuses the config %j", (config, message) => {
  expect(() => new MathEnvironment(config)).toThrow(message);
});

test.each([
  [[says("")], [], "messageLogBatch has 1 items but metadata has 0"],
  ["text", [], "messageLogBatch must be an array"],
  [[says(""), says("")], [{ ground_truth: "1" }, { answer: "1" }], "metadata[1].ground_truth must be"],
  [[says("")], [null], "metadata[0].ground_truth must be"],
  [["\\boxed{1}"], golds("1"), "messageLogBatch[0] must be an array of messages"],
  [[[{ content: "" }]], golds("1"), "messageLogBatch[0][0] must be a message with a role"],
  [[[{ role: "assistant", text: "" }]], golds("1"), "messageLogBatch[0][0].content must be"],
  [[says(5)], golds("1"), "messageLogBatch[0][1].content must be"],
  [[says(["5"])], golds("1"), "messageLogBatch[0][1].content[0] must be"],
  [[says([{ type: "text" }])], golds("1"), "messageLogBatch[0][1].content[0].text must be"],
])("names the mistake in step(%j, %j)", async (logs, metadata, message) => {
  await expect(open().step(logs, metadata)).rejects.toThrow(message);
});
