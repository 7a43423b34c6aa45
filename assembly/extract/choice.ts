// Which letters answer a multiple-choice question: those of the last statement of a choice.

import { mark, rewind } from "../arena";
import { isOverLimit } from "../budget";
import { Rule } from "../outcome";
import { extraction, Extraction, verifier, Verifier } from "../settings";
import { toAscii } from "../notation/unicode";
import {
  byteAt,
  Char,
  codePointAt,
  isAlphabetic,
  isLetterOrDigit,
  isUnspacedScript,
  peek,
  previousChar,
} from "../text/chars";
import { Span } from "../text/span";
import { endsWith, skipBlanksBack } from "../text/walk";
import { readBox, readTag } from "./blocks";
import { addOptionsBelow, readApprovedLetters, readClosingLines } from "./choice-lines";
import { rolesBefore, rolesIn, wordStart } from "./context";
import { classifyGap, Gap } from "./gaps";
import { lettersBehindFillers, readLetters } from "./letter-lists";
import { endsLine, Letters } from "./letters";
import { Join, readLink } from "./links";
import { Marker, MarkerSet } from "./marker-set";
import { contentEnd } from "./reasoning";
import { ENGLISH_CHOICE_MARKERS, MULTILINGUAL_CHOICE_MARKERS } from "./tables/markers";
import { PROSE, Role } from "./tables/prose";

const MAX_FILLERS = 6;
/** How far before a statement one that stands beside it is looked for. */
const NEIGHBOUR_BYTES: usize = 256;

/** A statement of a choice; `outer` runs from its marker to the end of its letters or box. */
@unmanaged
export class Choice {
  isSecondGuess: bool = false;

  constructor(
    public rule: Rule,
    public letters: Letters,
    public outer: Span,
  ) {}
}

@unmanaged
class Choices {
  private markers: MarkerSet =
    verifier == Verifier.EnglishMultichoice ? ENGLISH_CHOICE_MARKERS : MULTILINGUAL_CHOICE_MARKERS;
  private before: usize;
  private blockLimit: usize;

  constructor(private text: Span) {
    this.before = this.blockLimit = text.end;
  }

  /** The last statement before the one last returned, among those that start at or after `from`. */
  previous(from: usize): Choice | null {
    const markers = this.markers;
    const range = new Span(from, this.text.end);
    const scratch = mark();
    for (
      let marker = markers.findLast(range, this.before);
      marker && !isOverLimit();
      marker = markers.findLast(range, this.before)
    ) {
      this.before = markers.start;
      const choice = this.read(new Span(markers.start, markers.end), marker);
      if (choice) return choice;
      rewind(scratch);
    }
    return null;
  }

  private read(word: Span, marker: Marker): Choice | null {
    const text = this.text;
    if (marker != Marker.Box && extraction == Extraction.Boxed) return null;
    if (marker != Marker.Box && peek(word.end, text.end) != Char.Greater) return this.readStatement(word, marker);
    if (byteAt(word.start - 1) == Char.Slash && word.start > text.start) return null;
    const block =
      marker == Marker.Box ? readBox(text, word, this.blockLimit) : readTag(text, word.start, this.blockLimit);
    // Nothing that starts earlier is read past here, which keeps the work linear.
    if (marker == Marker.Box || block || byteAt(word.start - 1) == Char.Less) this.blockLimit = word.start;
    const letters = block ? lettersBehindFillers(block.content.start, block.content.end) : null;
    return letters ? new Choice(block!.rule, letters, block!.outer) : null;
  }

  private readStatement(word: Span, marker: Marker): Choice | null {
    const text = this.text;
    const link = readLink(text, word, marker, text.end);
    const letters = lettersBehindFillers(link.at, text.end);
    if (!letters) return null;
    // With no verb before the letter, only a verb may follow it: "Answer A is wrong" states nothing.
    const afterVerb = PROSE.match(letters.next, text.end) & Role.Copula ? PROSE.matchEnd : letters.next;
    if (link.join == Join.None && !endsLine(afterVerb, text.end)) return null;
    const before = rolesBefore(text, word.start);
    const roles = before | link.roles;
    if (
      before & (Role.Negation | Role.Doubt | Role.Supposition) ||
      (marker == Marker.Option && !(roles & Role.Approval))
    )
      return null;
    if (link.breaksLine) addOptionsBelow(letters, text.end);
    const choice = new Choice(Rule.Statement, letters, new Span(word.start, letters.next));
    choice.isSecondGuess = (roles & (Role.Hedge | Role.WeakCopula | Role.Or)) != 0;
    return choice;
  }
}

/** Whether a letter, a box or a tag ends just before `at`, behind any "and" or "or". Only then can a statement. */
function followsLetter(text: Span, at: usize): bool {
  for (let words = 0; words < MAX_FILLERS; words++) {
    while (at > text.start && !isWordy(codePointAt(previousChar(text.start, at)))) {
      if (byteAt(at - 1) == Char.CloseBrace || endsWith(text.start, at, "</answer>")) return true;
      at = min(previousChar(text.start, at), contentEnd(new Span(text.start, at)));
    }
    const word = new Span(wordStart(text.start, at), at);
    if (!(PROSE.find(word) & (Role.And | Role.Or))) return word.length > 0 && readLetters(word.start, at) != null;
    at = word.start;
  }
  return false;
}

function isWordy(point: i32): bool {
  return isAlphabetic(point) || isUnspacedScript(point) || isLetterOrDigit(toAscii(point));
}

/** Adds to `last` the statements that stand side by side with it, or that it only guesses beside. */
function addNeighbours(text: Span, choices: Choices, last: Choice): void {
  const scratch = mark();
  for (let start = last.outer.start, isSecondGuess = last.isSecondGuess; ; rewind(scratch)) {
    // "Answer: \boxed{C}" is one statement, but it may stand beside another.
    if (!isSecondGuess && !followsLetter(text, start) && last.rule == Rule.Statement) return;
    const near = skipBlanksBack(text.start, start);
    const earlier = choices.previous(isSecondGuess ? text.start : near - min(near - text.start, NEIGHBOUR_BYTES));
    if (!earlier) return;
    // "Answer: \boxed{C}" is one statement found twice.
    const gap =
      earlier.outer.end >= start
        ? Gap.Adjacent
        : classifyGap(new Span(earlier.outer.end, start), new Span(text.end, text.end));
    if (gap > Gap.Alternative && !isSecondGuess) return;
    last.letters.add(earlier.letters, gap != Gap.Adjacent);
    start = min(start, earlier.outer.start);
    isSecondGuess = earlier.isSecondGuess;
  }
}

/** Whether closing lines only go through the options that a statement above them passed over. */
function isReview(closing: Letters, stated: Letters, end: usize): bool {
  if (closing.set & stated.set || closing.endsLine) return false;
  return popcnt(closing.set) > 1 || (rolesIn(closing.next, end) & Role.Negation) != 0;
}

export function findChoice(response: Span): Choice | null {
  const choices = new Choices(response);
  const stated = choices.previous(response.start);
  const rest = new Span(stated ? stated.outer.end : response.start, contentEnd(response));
  const closing = extraction != Extraction.Boxed && rest.end > rest.start ? readClosingLines(rest, !stated) : null;
  if (closing && !(stated != null && isReview(closing, stated.letters, rest.end))) {
    const choice = new Choice(Rule.LastLine, closing, new Span(closing.extent.start, rest.end));
    addNeighbours(response, new Choices(new Span(response.start, choice.outer.start)), choice);
    return choice;
  }
  if (stated) addNeighbours(response, choices, stated);
  if (stated || extraction != Extraction.Lenient || rest.end == rest.start) return stated;
  const approved = readApprovedLetters(rest);
  return approved ? new Choice(Rule.ClosingSentence, approved, approved.extent) : null;
}
