// The last JSON object that names an answer, as a candidate.

import { spend } from "../../budget";
import { Rule } from "../../outcome";
import { byteAt, Char } from "../../text/chars";
import { Span } from "../../text/span";
import { indexOf, skipBlanksBack } from "../../text/walk";
import { Writer } from "../../text/writer";
import { isPlaceholder } from "../prose/blocks";
import { Role } from "../prose/role";
import { PROSE } from "../prose/tables/roles";
import { Form, Value } from "../prose/value";
import { Scope } from "../scope";
import { Candidate } from "./candidate";
import { answerMemberAt, Member, objectEnd } from "./json";

/** Enough for "is not" or "for example:" before an object, and for a code fence between two. */
const LEAD_IN_BYTES: usize = 24;
const DISOWNING = Role.Negation | Role.Bound | Role.Example | Role.Supposition;

function valueOf(member: Member, scope: Scope): Value {
  const value = new Value(Form.Enclosed, member.written);
  // Against `[0, 1]`, an array's brackets are part of the answer.
  const keepsBrackets = member.isArray && scope.expected.isBracketed();
  value.text = keepsBrackets ? new Writer().text("[").span(member.text).text("]").toSpan() : member.text;
  return value;
}

function isDisowned(member: Member, text: Span): bool {
  const brace = skipBlanksBack(text.start, member.key.start) - 1;
  if (byteAt(brace) != Char.OpenBrace) return false;
  let start = brace;
  while (
    start > text.start &&
    brace - start < LEAD_IN_BYTES &&
    byteAt(start - 1) != Char.LineFeed &&
    byteAt(start - 1) != Char.Comma
  )
    start--;
  return PROSE.findCue(new Span(start, brace), DISOWNING) != 0;
}

function standsBeside(earlier: Member, later: Member, text: Span): bool {
  if (!earlier.key.equals(later.key) || earlier.end > later.key.start) return false;
  const end = objectEnd(earlier.end, text.end);
  if (end > later.key.start) return true;
  const brace = indexOf(end, later.key.start, "{");
  if (!brace) return false;
  const between = new Span(end, brace);
  return (
    PROSE.findCue(between, Role.Or | Role.Hedge) != 0 ||
    (brace < end + LEAD_IN_BYTES && !PROSE.findCue(between, Role.Correction | Role.Retraction))
  );
}

export function lastJsonAnswer(scope: Scope): Candidate | null {
  const text = scope.passage.text;
  const keys = scope.keys!;
  let last: Member | null = null;
  let next: Member | null = null;
  let rival: Member | null = null;
  for (let index = 0; index < keys.length && keys.at(index) > text.start && !(last && rival) && spend(1); index++) {
    const member = keys.at(index) <= text.end ? answerMemberAt(text, keys.at(index)) : null;
    if (!member || (member.text.length > 0 && isPlaceholder(member.text)) || isDisowned(member, text)) continue;
    if (member.isFurtherGuess) {
      if (member.text.length) rival = member;
      continue;
    }
    if (!last) last = member;
    else if (!standsBeside(member, next!, text)) break;
    else if (!member.text.equals(last.text)) rival = member;
    next = member;
  }
  if (!last) return null;
  const end = objectEnd(last.end, text.end);
  return new Candidate(Rule.Json, valueOf(last, scope), null, end, true, rival ? valueOf(rival, scope) : null);
}
