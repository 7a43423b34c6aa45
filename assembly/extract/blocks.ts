// Boxes and `<answer>` blocks.

import { mark, rewind } from "../arena";
import { exceedLimit, isOverLimit, Limit, spend } from "../budget";
import { Side } from "../notation/side";
import { Rule } from "../outcome";
import { findLastPair } from "../scan/pair";
import { byteAt, Char, isLetter, peek } from "../text/chars";
import { Span } from "../text/span";
import { closingBrace, endsWith, indexOf, skipLetters, skipSpaces, startsWith, trimmed } from "../text/walk";
import { Found, isPlaceholder } from "./found";
import { classifyGap, Gap } from "./gaps";
import { Marker } from "./marker-set";
import { Pieces } from "./pieces";
import { Sentence } from "./sentence";
import { MATH_MARKERS } from "./tables/markers";

const MAX_NESTED_BOXES = 16;
const MAX_UNBRACED_BYTES: usize = 100;
const STEPS_PER_BLOCK = 8;
/** How far apart the boxes of the closing lines may be. */
const MAX_CLOSING_GAP = 400;

/** A box or tag: `outer` with its markup, and `content` without. */
@unmanaged
export class Block {
  constructor(
    public rule: Rule,
    public outer: Span,
    public content: Span,
  ) {}
}

/** The box whose command name lies at `name`, if it closes before `limit`. A lost backslash is forgiven. */
export function readBox(text: Span, name: Span, limit: usize): Block | null {
  const hasBackslash = name.start > text.start && byteAt(name.start - 1) == Char.Backslash;
  const start = hasBackslash ? name.start - 1 : name.start;
  const open = skipSpaces(name.end, limit);
  if (peek(open, limit) == Char.OpenBrace) {
    const close = closingBrace(open, limit);
    return close ? new Block(Rule.Box, new Span(start, close + 1), trimmed(open + 1, close)) : null;
  }
  if (
    !hasBackslash ||
    (isLetter(peek(open, limit)) && isLetter(peek(open + 1, limit))) ||
    startsWith(open, limit, "\\boxed")
  )
    return null;
  const end = min(limit, open + MAX_UNBRACED_BYTES);
  const dollar = indexOf(open, end, "$");
  const value = new Sentence(new Pieces(open, dollar ? dollar : end), true).read().value;
  // What runs on to the end of the range may be only the start of a value.
  if (value && value.extent.end == open + MAX_UNBRACED_BYTES) return null;
  return value && value.extent.start == open
    ? new Block(Rule.Box, new Span(start, value.extent.end), value.extent)
    : null;
}

/** The block whose word "answer" starts at `word`, if that is an opening tag and it closes before `limit`. */
export function readTag(text: Span, word: usize, limit: usize): Block | null {
  if (!endsWith(text.start, word, "<") || !startsWith(word, limit, "answer>")) return null;
  const close = indexOf(word, limit, "</answer>");
  return close ? new Block(Rule.AnswerTag, new Span(word - 1, close + 9), trimmed(word + 7, close)) : null;
}

/** The last place that could be the "box" of a box's name, or 0. */
export function findLastBoxHint(start: usize, end: usize): usize {
  return findLastPair(start, end, "b".charCodeAt(0), "x".charCodeAt(0), 2);
}

/** The last block of the same kind that starts before `block`. It may enclose it. */
function previousBlock(text: Span, block: Block): Block | null {
  const isTag = block.rule == Rule.AnswerTag;
  let end = block.outer.start;
  let limit = text.end;
  while (!isOverLimit()) {
    const scratch = mark();
    const at = isTag ? findLastPair(text.start, end, Char.Less, Char.LowerA, 1) : findLastBoxHint(text.start, end);
    if (!at) return null;
    end = at + 1;
    let start = at;
    while (start > text.start && at - start < 6 && isLetter(byteAt(start - 1))) start--;
    const name = new Span(start, skipLetters(at, min(text.end, at + 6)));
    const isBox = MATH_MARKERS.find(name) == Marker.Box;
    if (isTag) return readTag(text, at + 1, block.outer.start);
    const previous: Block | null = isBox ? readBox(text, name, limit) : null;
    if (previous) return previous;
    // What lies before an unclosed box cannot close after it.
    if (isBox) limit = start;
    rewind(scratch);
  }
  return null;
}

/** Whether the boxes so far have fewer parts than the gold asks for. */
function lacksParts(found: Found, gold: Side | null): bool {
  if (!gold || gold.partCount == 1) return false;
  const answer = new Side(found.text);
  return !answer.isRegion && answer.partCount < gold.partCount;
}

/** The answer that `last` gives together with its neighbours. `valueOf` reads a block's content. */
export function gatherBlocks(text: Span, last: Block, gold: Side | null, valueOf: (block: Block) => Found): Found {
  let block = last;
  let found = valueOf(last);
  let depth = 0;
  let isGatheringParts = false;
  for (
    let previous = previousBlock(text, block);
    previous && spend(STEPS_PER_BLOCK);
    previous = previousBlock(text, block)
  ) {
    if (previous.outer.end > block.outer.start) {
      if (++depth > MAX_NESTED_BOXES) exceedLimit(Limit.Depth);
      if (block == last) found = valueOf((last = previous));
    } else if (!isPlaceholder(previous.content)) {
      const between = new Span(previous.outer.end, block.outer.start);
      const gap = classifyGap(between, new Span(block.outer.end, text.end));
      if (gap == Gap.Correction) break;
      if (gap == Gap.Prose) {
        // Once prose is crossed, the whole line counts, so that the gold does not pick among its boxes.
        const staysOnLine = isGatheringParts && !indexOf(between.start, between.end, "\n");
        if (between.length > MAX_CLOSING_GAP || !(staysOnLine || lacksParts(found, gold))) break;
        isGatheringParts = true;
      }
      const earlier = valueOf(previous);
      const isRepeat = earlier.text.equals(found.text) && !lacksParts(found, gold);
      if (!isRepeat) found = earlier.join(found, gap == Gap.Alternative);
    }
    block = previous;
  }
  return found;
}
