// "Answer: …", "the final answer is …" and `####` lines, for math.

import { isOverLimit } from "../budget";
import { Side } from "../notation/side";
import { Rule } from "../outcome";
import { byteAt, Char, isBlank, isLetter, isOneOf, peek } from "../text/chars";
import { Span } from "../text/span";
import { lineEnd, skipBlanks, skipSpaces } from "../text/walk";
import { rolesBefore } from "./context";
import { Found, isPlaceholder, showsFactorial } from "./found";
import { afterBullet, readLine } from "./lines";
import { Join, readLink } from "./links";
import { Marker } from "./marker-set";
import { Piece, Pieces } from "./pieces";
import { Sentence, Strength } from "./sentence";
import { PROSE, Role } from "./tables/prose";

/** Of a further sentence that only offers another value: "Or it could also be 8." */
const MAX_GUESS_WORDS = 7;
const MAX_GUESS_BYTES: usize = 160;

@unmanaged
export class Statement {
  value: Found | null = null;
  /** Whether the value is firm enough to replace an earlier answer. */
  isFirm: bool = false;
  isSecondGuess: bool = false;
  denied: Span | null = null;
}

/** `value` together with the bulleted lines that follow its own. */
function withListedLines(value: Found, limit: usize): Found {
  let at = skipBlanks(lineEnd(value.extent.end, limit), limit);
  while (afterBullet(at, limit) && !isOverLimit()) {
    const line = new Span(at, lineEnd(at, limit));
    const next = readLine(line, true).value;
    if (!next) break;
    value = value.join(next, false);
    at = skipBlanks(line.end, limit);
  }
  return value;
}

export function readStatement(
  text: Span,
  word: Span,
  marker: Marker,
  limit: usize,
  gold: Side | null,
): Statement | null {
  const link = readLink(text, word, marker, limit);
  if (!link.join) return null;
  const before = rolesBefore(text, word.start);
  if (before & (Role.Negation | Role.Doubt | Role.Supposition)) return null;
  const bullet = link.breaksLine ? afterBullet(link.at, limit) : 0;
  const pieces = new Pieces(bullet ? bullet : link.at, limit);
  // "The answer is 42!" exclaims, unless the gold shows that factorials are in question.
  pieces.readsFactorial = link.join == Join.Label || showsFactorial(gold);
  const sentence = new Sentence(pieces, true).read();
  const statement = new Statement();
  statement.denied = sentence.denied;
  let value = sentence.value;
  if (!value || isPlaceholder(value.text)) return statement;
  if (bullet) value = withListedLines(value, limit);
  value.rule = Rule.Statement;
  statement.value = value;
  statement.isSecondGuess = ((before | link.roles) & (Role.Hedge | Role.WeakCopula | Role.Or)) != 0;
  statement.isFirm =
    sentence.strength == Strength.Introduced ||
    (link.join == Join.Label && (sentence.strength == Strength.Mentioned || sentence.wordCount <= 2));
  return statement;
}

/** The value on a `####` line, if the line holds nothing else. */
export function readHashLine(start: usize, limit: usize): Found | null {
  if (peek(start, limit) == Char.Hash) return null;
  const pieces = new Pieces(start, lineEnd(start, limit));
  const sentence = new Sentence(pieces, true).read();
  const value = sentence.value;
  if (!value || sentence.wordCount > 0 || pieces.next() != Piece.Break) return null;
  value.rule = Rule.HashLine;
  return value;
}

/** `found` together with a guess that follows it directly: "\boxed{7} or 8", "It is 7. Or maybe 8." */
export function withLaterGuess(found: Found, after: Span): Found {
  let at = after.start;
  while (at < after.end && (isBlank(byteAt(at)) || isOneOf(byteAt(at), "$\\()].,*"))) at++;
  if (!isLetter(peek(at, after.end)) && peek(at, after.end) < Char.FirstNonAscii) return found;
  const opening = PROSE.match(at, after.end);
  const opensWithOr = (opening & Role.Or) != 0;
  if (!(opening & (Role.Or | Role.Hedge | Role.Remark | Role.Subordinator))) return found;
  // "or about 67%"
  const onlyRestates = (PROSE.match(skipSpaces(PROSE.matchEnd, after.end), after.end) & Role.Filler) != 0;
  const sentence = new Sentence(new Pieces(at, min(after.end, at + MAX_GUESS_BYTES)), false).read();
  const isGuess = (opensWithOr && !onlyRestates) || (sentence.roles & (Role.Hedge | Role.WeakCopula)) != 0;
  const guess = sentence.value;
  if (!guess || !isGuess || sentence.strength == Strength.Words || sentence.wordCount > MAX_GUESS_WORDS) return found;
  guess.rule = found.rule;
  return found.join(guess, true);
}
