import { describe, expect, test } from "vitest";
import { equivalent, verify } from "boxcheck";
import { rowsOf } from "./rows.js";

export const BACKENDS = ["wasm", "js"];

function onEachBackend(topic, table, check) {
  describe(topic, () => {
    for (const row of rowsOf(table)) test(row.line, () => BACKENDS.forEach((backend) => check(row, backend)));
  });
}

/** Rows of a bare answer and a gold. */
export function answers(topic, table, options) {
  onEachBackend(topic, table, ({ left, gold, statuses }, backend) =>
    expect(equivalent(left, gold, { ...options, backend }), backend).toBe(statuses.includes("correct")),
  );
}

/** Rows of a whole response and a gold. */
export function responses(topic, table, options) {
  onEachBackend(topic, table, ({ left, gold, statuses }, backend) =>
    expect(verify(left, gold, { ...options, backend }).status, backend).toBeOneOf(statuses),
  );
}
