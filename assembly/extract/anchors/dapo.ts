import { Rule } from "../../outcome";
import { byteAt, Char, peek, previousChar, toLower } from "../../text/chars";
import { Span } from "../../text/span";
import { lineEnd, skipBlanks, trimmed } from "../../text/walk";
import { withoutTurnEnd } from "../prose/markup";
import { Form, Value } from "../prose/value";
import { Candidate } from "./candidate";

const WINDOW_CHARACTERS = 300;
const WORD = "answer";

function isWordAt(at: usize): bool {
  for (let index = 0; index < WORD.length; index++)
    if (toLower(byteAt(at + index)) != WORD.charCodeAt(index)) return false;
  return true;
}

/** DAPO's format rule: the rest of the line after the last `Answer:` in the last 300 characters. */
export function dapoLine(text: Span): Candidate | null {
  let start = text.end;
  for (let count = 0; count < WINDOW_CHARACTERS && start > text.start; count++) start = previousChar(text.start, start);
  for (let end = text.end; end >= start + WORD.length; end--) {
    if (!isWordAt(end - WORD.length)) continue;
    const colon = skipBlanks(end, text.end);
    if (peek(colon, text.end) != Char.Colon) continue;
    const first = skipBlanks(colon + 1, text.end);
    const last = lineEnd(first, text.end);
    const line = withoutTurnEnd(trimmed(first, last));
    return line.length ? new Candidate(Rule.DapoLine, new Value(Form.Bare, line), null, last) : null;
  }
  return null;
}
