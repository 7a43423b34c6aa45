// "Answer: …", "the final answer is …", "the correct option is …" and `####` lines.

import { Rule } from "../../outcome";
import { isPlaceholder } from "../prose/blocks";
import { breaksOff } from "../prose/boundaries";
import { Claim, claimAfter, Strength } from "../prose/claims";
import { Passage } from "../prose/passage";
import { Ending, PieceKind, roleAt, Setting } from "../prose/piece";
import { Role } from "../prose/role";
import { Sentence } from "../prose/sentence";
import { Marker } from "../prose/tables/markers";
import { endsLine } from "../values/letters";
import { Candidate, candidateOf } from "./candidate";

const MAX_LINK_PIECES = 16;
/** Words after a label are an answer if they are no more than these. */
const MAX_LABELLED_WORDS = 2;
const IN_LINK = Role.Filler | Role.Approval | Role.Consequence;

/** What stands between an answer word and its value: "answer **is:**", "respuesta correcta es la". */
@unmanaged
class Link {
  constructor(
    /** Those of its words, and of the word before the answer word. */
    readonly roles: Role,
    /** The piece after it. */
    readonly next: i32,
  ) {}
}

function linkAfter(sentence: Sentence, word: i32): Link {
  const pieces = sentence.pieces;
  let roles = pieces.at(word).role | (roleAt(pieces, word - 1) & Role.Approval);
  let isInPhrase = false;
  let next = word + 1;
  for (; next < min(pieces.length, word + MAX_LINK_PIECES); next++) {
    // The letter A is a filler too.
    if (!isInPhrase && sentence.mentionAt(next)) break;
    const piece = pieces.at(next);
    const role = piece.role;
    if (role & Role.Copula) isInPhrase = false;
    // The sentence reads its own fillers; only those before a further colon or the line's end belong here.
    else if (roles & Role.Copula) {
      if (!(role & IN_LINK) || (next + 1 < pieces.length && !(roleAt(pieces, next + 1) & Role.Copula))) break;
    } else if (piece.has(Setting.OpensLine)) break;
    else if (role & (Role.Preposition | Role.Range) || role == (Role.Subordinator | Role.Anaphor)) isInPhrase = true;
    else if (!isInPhrase && !(role & (IN_LINK | Role.Hedge | Role.Correction)) && piece.kind < PieceKind.Comma) break;
    if (!isInPhrase) roles |= role;
  }
  return new Link(roles, next);
}

/** Whether only numbering and fillers stand before the word on its line, as in "### 5. Final Answer". */
function isHeading(sentence: Sentence, word: i32): bool {
  while (!sentence.pieces.at(word).has(Setting.OpensLine) && word > 0)
    if (!(sentence.pieces.at(--word).role & (Role.Filler | Role.Approval))) return false;
  return true;
}

/** With no verb before it, only a verb may follow the value: "Answer B", but not "Answer A is wrong". */
function unlinkedClaim(sentence: Sentence, piece: i32): Claim | null {
  const claim = claimAfter(sentence, piece);
  if (!claim || claim.mention.first != piece || claim.strength != Strength.Introduced) return null;
  const next = claim.mention.next;
  const isLast = next + i32((roleAt(sentence.pieces, next) & Role.Copula) != 0) == sentence.pieces.length;
  return isLast ? claim : null;
}

function hashLine(passage: Passage, sentence: Sentence, word: i32): Candidate | null {
  const claim: Claim | null = sentence.plainWords ? null : claimAfter(sentence, word + 1);
  if (!claim || claim.strength != Strength.Introduced || claim.mention.opensLine) return null;
  // "#### 4. Verification" is a heading.
  const isWholeLine =
    endsLine(sentence.pieces.last.end, passage.text.end) && !sentence.pieces.at(word).has(Setting.Bulleted);
  return isWholeLine ? candidateOf(Rule.HashLine, claim.mention) : null;
}

/** The statement that the marker in the piece `word` of a sentence starts. */
export function statementAt(passage: Passage, sentence: Sentence, word: i32, marker: Marker): Candidate | null {
  const pieces = sentence.pieces;
  if (!(pieces.at(word).role & (marker == Marker.Option ? Role.Filler : Role.Answer))) return null;
  if (marker == Marker.Hashes) return hashLine(passage, sentence, word);
  const link = linkAfter(sentence, word);
  if (marker == Marker.Option && !(link.roles & Role.Approval)) return null;
  const endsSentence = link.next == pieces.length;
  const breaksLine = endsSentence ? sentence.ending == Ending.Break : pieces.at(link.next).has(Setting.OpensLine);
  const isLabel =
    (link.roles & Role.Colon) != 0 || (breaksLine && (link.roles & Role.Copula || isHeading(sentence, word)) != 0);
  let claim: Claim | null = null;
  if (!endsSentence)
    claim = isLabel || link.roles & Role.Copula ? claimAfter(sentence, link.next) : unlinkedClaim(sentence, link.next);
  else if (
    isLabel &&
    breaksLine &&
    !(sentence.roles & (Role.Negation | Role.Bound | Role.Supposition | Role.Example))
  ) {
    const below = passage.after(sentence);
    if (below) claim = claimAfter(below, 0);
  }
  // A box is an anchor of its own.
  if (!claim || claim.mention.isEnclosed) return null;
  const mention = claim.mention;
  if (passage.reader.readsMath ? isPlaceholder(mention.value.text) : claim.strength != Strength.Introduced) return null;
  if (mention.value.end == passage.text.end && breaksOff(mention.value.extent)) return null;
  const isFewWords = mention.next - mention.first <= MAX_LABELLED_WORDS && mention.gapWords == 0;
  const isClear =
    claim.strength == Strength.Introduced || (isLabel && (claim.strength == Strength.Mentioned || isFewWords));
  return candidateOf(Rule.Statement, mention, isClear);
}
