// The part of a response that is graded: what follows its reasoning, in stretches between invented problems.

import { List } from "../../list";
import { reasoning, Reasoning } from "../../settings";
import { byteAt, Char, codePointAt, isBlank, isDigit, isLower, isOneOf, peek } from "../../text/chars";
import { Lexicon, Style } from "../../text/lexicon";
import { Span } from "../../text/span";
import { endsWith, skipBlanks, skipDigits, skipSpaces, startsWith } from "../../text/walk";
import { BARE_REASONING_START, Landmark, LANDMARKS } from "./landmarks";

const MAX_HEADING_MARKUP: usize = 24;
const HEADING_WORDS = new Lexicon(Style.Phrases).add("new|next|another|practice|example|follow-up|similar", 1);

@unmanaged
export class GradedText {
  constructor(
    /** `null` if the response never gets past its reasoning. */
    readonly text: Span | null,
    /** Where lines that open a problem start, and where JSON keys that may name the answer end: both last first. */
    readonly problems: List<usize>,
    readonly keys: List<usize>,
    /** Where the first heading like "Problem 1:" starts, or 0. */
    readonly seriesStart: usize,
  ) {}
}

/** Where the line starts if only markup and a word such as "New" stand before `word` on it; else 0. */
function headingStart(text: Span, word: usize): usize {
  let at = word;
  while (at > text.start && byteAt(at - 1) != Char.LineFeed && !endsWith(text.start, at, "|>"))
    if (word - --at > MAX_HEADING_MARKUP) return 0;
  const start = at;
  while (at < word) {
    const length: usize = isOneOf(byteAt(at), "#*_[-> \t") ? 1 : HEADING_WORDS.entryAt(at, word).length;
    if (!length) return 0;
    at += length;
  }
  return start;
}

/** Whether a heading ends at `at`, behind any number: "Problem:", "Question 2.", "[Question]" or "## Problem". */
function endsHeading(at: usize, end: usize): bool {
  if (isOneOf(byteAt(at - 1), ":.")) return isBlank(peek(at, end)) || byteAt(at) == Char.Star;
  at = skipSpaces(at, end);
  if (peek(at, end) == Char.Hash) at++;
  at = skipDigits(at, end);
  const isNumbered = isDigit(byteAt(at - 1));
  while (isOneOf(peek(at, end), "*_ \r")) at++;
  return at == end || isOneOf(codePointAt(at), isNumbered ? ":：]\n.)" : ":：]\n");
}

function isFirstOfSeries(start: usize, wordEnd: usize, end: usize): bool {
  const number = isDigit(byteAt(wordEnd - 1)) ? start + 1 : skipSpaces(wordEnd, end);
  return peek(number, end) == Char.Zero + 1 && skipDigits(number, end) == number + 1;
}

function opensWithReasoning(text: Span): bool {
  const after = peek(text.start + BARE_REASONING_START.length, text.end);
  return startsWith(text.start, text.end, BARE_REASONING_START) && !isLower(after) && !isOneOf(after, " :\0");
}

export function gradedTextOf(response: Span): GradedText {
  const heedsReasoning = reasoning != Reasoning.Ignore;
  const problems = new List<usize>();
  const keys = new List<usize>();
  let seriesStart: usize = 0;
  for (let at = LANDMARKS.findLast(response, response.end); at; at = LANDMARKS.findLast(response, at)) {
    const landmark = LANDMARKS.entryAt(at, response.end);
    const end = at + landmark.length;
    if (landmark.value == Landmark.JsonKey) keys.push(end);
    else if (landmark.value == Landmark.Turn) problems.push(at);
    else if (landmark.value == Landmark.Problem) {
      if (!endsHeading(end, response.end)) continue;
      const line = headingStart(response, skipBlanks(at, end));
      // A series may start on the line that the prompt ended in.
      if (isFirstOfSeries(at, end, response.end)) seriesStart = problems.push(line ? line : at).last;
      else if (line) problems.push(line);
    } else if (heedsReasoning) {
      return new GradedText(
        landmark.value == Landmark.ReasoningEnd ? new Span(end, response.end) : null,
        problems,
        keys,
        seriesStart,
      );
    }
  }
  const isUnfinished = heedsReasoning && (reasoning == Reasoning.Required || opensWithReasoning(response));
  return new GradedText(isUnfinished ? null : response, problems, keys, seriesStart);
}
