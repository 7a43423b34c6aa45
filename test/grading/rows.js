/** The status that each mark expects. */
const STATUSES = { "✓": ["correct"], "✗": ["incorrect"], "∅": ["no_answer", "unfinished"] };

/** Rows are lines of the form `left  ✓  gold`; ✗ marks a wrong answer and ∅ none. In either text, ⏎ is a line feed. */
export function rowsOf(table) {
  return table
    .split("\n")
    .filter((line) => line.trim())
    .map((line) => {
      const [, left, mark, gold] = line.replaceAll("⏎", "\n").match(/^ *(.*?) +([✓✗∅]) +(.*?) *$/s);
      return { line: line.trim().replace(/\s+/g, " "), left, gold, statuses: STATUSES[mark] };
    });
}
