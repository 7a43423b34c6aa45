// The rules of MathMultiRewardEnvironment, for responses of the form <think>…</think>\n<answer>…</answer>.

import { byteAt, Char } from "../../text/chars";
import { Span } from "../../text/span";
import { endsWith, indexOf, lastIndexOf, startsWith, trimmed } from "../../text/walk";

const OPEN = "<answer>";
const CLOSE = "</answer>";

/** As in NeMo RL, a missing tag is no bound: a response that is only "42" answers 42. */
export function taggedAnswer(response: Span): Span {
  const open = lastIndexOf(response.start, response.end, OPEN);
  const start = open ? open + OPEN.length : response.start;
  const close = indexOf(start, response.end, CLOSE);
  return trimmed(start, close ? close : response.end);
}

/** Whether it has just that form, with one answer block and at most a line feed after it. */
export function hasTaggedFormat(response: Span): bool {
  const start = response.start;
  const end = response.length && byteAt(response.end - 1) == Char.LineFeed ? response.end - 1 : response.end;
  if (!startsWith(start, end, "<think>") || !endsWith(start, end, CLOSE)) return false;
  const open = lastIndexOf(start, end, OPEN);
  return (
    open != 0 &&
    endsWith(start, open, "</think>\n") &&
    !lastIndexOf(start, open, OPEN) &&
    !lastIndexOf(start, end - CLOSE.length, CLOSE)
  );
}
