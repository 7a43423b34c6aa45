// One pass over a sentence's pieces, which finds its values and notes how far each word's role reaches.

import { List } from "../../list";
import { byteAt, Char, isDigit } from "../../text/chars";
import { Span } from "../../text/span";
import { startsWith } from "../../text/walk";
import { Cut, Ending, Piece, pieceAt, PieceKind, roleAt, Setting } from "./piece";
import { GRAMMAR, MODAL, Role } from "./role";
import { CLAUSE_STARTS, Footing, Mention, Sentence } from "./sentence";
import { Form, Value, ValueReader } from "./value";

/** How many plain words a hedge reaches over, and a negation where the value is boxed. */
const HEDGE_REACH = 3;
const NEGATION_REACH = 2;
const MAX_NOUN_WORDS = 2;
const JOINING = Role.And | Role.Or | Role.Filler | Role.Hedge | Role.Range;
const KEEPS_INTRODUCING =
  Role.Filler | Role.Hedge | Role.Consequence | Role.Negation | Role.Bound | Role.Correction | Role.Approval;
const SUBJECTS = Role.Anaphor | Role.Answer;

/** What holds up to the end of a clause. A remark in brackets has its own. */
@unmanaged
class Clause {
  plainWords: i32 = 0;
  /** Since the last plain word or mention. */
  lead: Role = Role.None;
  isIntroducing: bool = false;
  isBackground: bool = false;
  isUnclaimed: bool = false;
  /** In an "if" clause, and whether that comes before its main clause. */
  isCondition: bool = false;
  isLeadingCondition: bool = false;
  /** How many plain words have followed an open negation; -1 if none is open. */
  sinceNegation: i32 = -1;
  /** Whether it says what can or must be, so that "at least" gives the value asked for. */
  hasModal: bool = false;

  constructor(readonly outer: Clause | null) {}

  close(): void {
    this.plainWords = 0;
    this.sinceNegation = -1;
    this.hasModal = this.isBackground = this.isUnclaimed = this.isCondition = this.isLeadingCondition = false;
    this.lead &= ~(Role.Negation | Role.Bound | Role.Rejection);
  }
}

@unmanaged
class ClauseReader {
  private pieces: List<Piece>;
  private clause: Clause = new Clause(null);
  private last: Mention | null = null;
  private gap: Role = Role.None;
  private gapWords: i32 = 0;
  private gapWordsBeforeAside: i32 = 0;
  private followsComma: bool = false;
  private offer: Role = Role.None;
  private offerReach: i32 = 0;
  private sinceOffer: i32 = 0;
  private hasCondition: bool = false;

  constructor(private sentence: Sentence) {
    this.pieces = sentence.pieces;
  }

  read(reader: ValueReader, text: Span): void {
    const pieces = this.pieces;
    for (let index = 0; index < pieces.length;) {
      const kind = pieces.at(index).kind;
      const isExpected = index == 0 || this.clause.isIntroducing || (this.clause.lead & Role.Or) != 0;
      const value = kind < PieceKind.Comma ? reader.valueAt(pieces, index, isExpected, text) : null;
      if (value) index = this.takeValue(value, index);
      else if (kind < PieceKind.Comma) this.takeWord(index++);
      else this.takePunctuation(index++);
    }
    this.sentence.trailing = this.gap;
  }

  private takePunctuation(index: i32): void {
    const kind = this.pieces.at(index).kind;
    const clause = this.clause;
    if (kind == PieceKind.AsideStart) {
      this.clause = new Clause(clause);
      // "The answer is (approximately 5)" goes on as if there were no brackets.
      this.clause.isIntroducing = clause.isIntroducing;
      this.clause.isUnclaimed = clause.isUnclaimed;
      this.clause.sinceNegation = clause.sinceNegation;
      this.clause.lead = clause.lead;
      this.gapWordsBeforeAside = this.gapWords;
    } else if (kind == PieceKind.AsideEnd) {
      if (clause.outer) this.clause = clause.outer!;
      this.gapWords = min(this.gapWords, this.gapWordsBeforeAside);
    } else {
      this.followsComma = true;
      // "It is not, in fact, 5."
      const isPause = roleAt(this.pieces, index - 1) & (Role.Negation | Role.Filler) && clause.sinceNegation == 0;
      if (!isPause || !clause.isIntroducing) clause.close();
    }
  }

  /** The role of the word at `index`, with what its neighbours make of it. */
  private roleOf(index: i32): Role {
    const role = this.pieces.at(index).role;
    const after = pieceAt(this.pieces, index + 1);
    const endsPhrase = !after || after.kind >= PieceKind.Comma || (after.role & GRAMMAR & ~Role.Range) != 0;
    const clause = this.clause;
    const lead = clause.lead;
    // "No, it is 8."
    if (role == (Role.Reply | Role.Negation) && endsPhrase && !(roleAt(this.pieces, index + 1) & Role.Bound))
      return Role.Correction;
    // "A common wrong answer is 6."
    if (role & SUBJECTS && !(role & Role.Subordinator) && roleAt(this.pieces, index - 1) & Role.Rejection)
      return role | Role.Supposition;
    const isSupposed = clause.isCondition || this.sentence.ending == Ending.Question || (this.offer & Role.Hedge) != 0;
    if (isSupposed) return role & Role.Doubt ? role : role & ~Role.Retraction;
    // "That is wrong", "this is not the answer", or "Wrong." alone.
    const isNegated = (lead & Role.Negation) != 0;
    const rejects =
      role & Role.Rejection ? !isNegated : isNegated && (role & (Role.Approval | Role.Answer)) != 0 && endsPhrase;
    const hasSubject = ((lead & SUBJECTS) | (role & Role.Anaphor)) != 0 && ((lead | role) & Role.Copula) != 0;
    return rejects && hasSubject && !(roleAt(this.pieces, index + 1) & Role.Range) ? role | Role.Retraction : role;
  }

  private takeWord(index: i32): void {
    const role = this.pieces.at(index).role ? this.roleOf(index) : Role.None;
    const clause = this.clause;
    this.sentence.roles |= role;
    this.gap |= role;
    if (!(role & GRAMMAR)) return this.takePlainWord();
    const opensClause = clause.plainWords == 0 && (!this.last || this.followsComma);
    this.noteNegation(role, roleAt(this.pieces, index - 1));
    if (role & (Role.Consequence | Role.Contrast) && !(role & Role.Bound) && !clause.isIntroducing) clause.close();
    if (role & Role.Colon && clause.isCondition) clause.close();
    if (role == MODAL) clause.hasModal = true;
    if (role & Role.Answer && this.pieces.at(index).has(Setting.OpensLine) && !(clause.lead & Role.Example))
      clause.close();
    if (role & Role.Supposition) clause.isUnclaimed = true;
    if (role & (Role.Subordinator | Role.Condition)) clause.isBackground = true;
    if (role & Role.Condition) {
      this.hasCondition = clause.isCondition = true;
      clause.isLeadingCondition = opensClause;
    }
    this.noteOffer(role, opensClause);
    // "Not 42 but 48."
    const leadsOn = role & Role.Contrast && this.last != null && this.last!.footing == Footing.Denied;
    clause.isIntroducing =
      (role & Role.Copula) != 0 || leadsOn || (clause.isIntroducing && (role & KEEPS_INTRODUCING) != 0);
    clause.lead |= role;
  }

  private takePlainWord(): void {
    const clause = this.clause;
    this.sentence.plainWords++;
    this.gapWords++;
    clause.plainWords++;
    clause.lead = Role.None;
    clause.isIntroducing = false;
    if (clause.sinceNegation >= 0) clause.sinceNegation++;
    if (++this.sinceOffer > this.offerReach) this.offer = Role.None;
  }

  private noteNegation(role: Role, before: Role): void {
    const clause = this.clause;
    // "Cannot be" stays negated; before "is", an earlier "not" belonged to the subject.
    const isFinite =
      (role & (Role.Copula | Role.Infinitive)) == Role.Copula && !(before & (Role.Negation | Role.Filler));
    if (isFinite || role & (Role.And | Role.Subordinator)) clause.sinceNegation = -1;
    if (role & Role.Negation) clause.sinceNegation = 0;
  }

  private noteOffer(role: Role, opensClause: bool): void {
    if (role & (Role.Consequence | Role.Retraction)) this.offer = Role.None;
    if (!(role & (Role.Or | Role.Hedge))) return;
    this.offer |= role & (Role.Or | Role.Hedge);
    this.sinceOffer = 0;
    // "Red or blue pens" and "could be arranged" offer no value.
    this.offerReach = (role & Role.Hedge && !(role & Role.Copula)) || opensClause ? HEDGE_REACH : 0;
  }

  /** Returns the index of the next piece. */
  private takeValue(value: Value, first: i32): i32 {
    const pieces = this.pieces;
    let next = first + 1;
    while (next < pieces.length && pieces.at(next).start < value.end) next++;
    const isLabel =
      value.form == Form.Bare && roleAt(pieces, first - 1) & Role.Label && !pieces.at(first).has(Setting.Bold);
    if (isLabel && (value.letters != 0 || isDigit(byteAt(value.extent.start)))) {
      this.takePlainWord();
      return next;
    }
    const mentions = this.sentence.mentions;
    const mention = mentions.push(new Mention(value, this.sentence, mentions.length, first, next)).last;
    this.describe(mention);
    if (mention.counts) this.startGap(mention);
    else if (value.form == Form.Name) this.takePlainWord();
    else for (let index = first; index < next; index++) this.takeWord(index);
    return next;
  }

  private describe(mention: Mention): void {
    const clause = this.clause;
    const last = this.last;
    const form = mention.value.form;
    mention.previous = last;
    mention.gap = this.gap;
    mention.gapWords = this.gapWords;
    mention.clauseWords = clause.plainWords;
    mention.followsComma = this.followsComma;
    mention.lead = clause.lead;
    mention.tail = this.tailOf(mention);
    mention.isAside = clause.outer != null;
    mention.isJoined = last != null && this.gapWords == 0 && !(this.gap & ~JOINING);
    // "Since x is 3, 7 remain" starts anew, and so does a box after a comma.
    const startsAnew = last
      ? this.followsComma && !this.gap && (last.isBackground || (mention.isEnclosed && !last.isEnclosed))
      : false;
    const peer = mention.isJoined && !startsAnew ? last : null;
    const opensWithEquals = byteAt(this.pieces.at(mention.first).start) == Char.Equals;
    mention.isSubject = this.isSubject(mention);
    mention.isIntroduced =
      (clause.isIntroducing && !mention.isSubject) || opensWithEquals || (peer != null && peer.isIntroduced);
    mention.isBackground = clause.isBackground || mention.isAside || (peer != null && peer.isBackground);
    mention.isConditional =
      !clause.isCondition &&
      (mention.isAside || !mention.isBackground) &&
      (this.hasCondition || (roleAt(this.pieces, mention.next) & Role.Condition) != 0);
    // A hedge reaches over words only to what they lead to: "possibly she has 6", but not "maybe we can use A = lw".
    const isOffered =
      this.sinceOffer == 0 ||
      mention.isIntroduced ||
      mention.isEnclosed ||
      (mention.endsSentence && !mention.value.isRelation);
    mention.offer =
      (isOffered ? this.offer : Role.None) | (mention.tail & Role.Hedge ? Role.Hedge | Role.Or : Role.None);
    mention.footing = peer && peer.footing != Footing.Claimed ? peer.footing : this.footingOf(mention, opensWithEquals);
    if (form == Form.Name || form == Form.Words)
      mention.counts =
        clause.isIntroducing ||
        (mention.endsClause &&
          (peer ? form == peer.value.form || this.gap != 0 : (this.offer & Role.Or) != 0 && this.gapWords == 0));
  }

  private isSubject(mention: Mention): bool {
    if (mention.isEnclosed || mention.value.letters || mention.isApproved || mention.endsClause) return false;
    const before = pieceAt(this.pieces, mention.first - 1);
    return (
      (roleAt(this.pieces, mention.next) & Role.Copula) != 0 ||
      (before != null && startsWith(before.start, before.end, "The"))
    );
  }

  /** The roles after a mention in its own clause, as far as a plain word. None if they lead to a further value. */
  private tailOf(mention: Mention): Role {
    let roles = Role.None;
    for (let index = mention.next; index < this.pieces.length; index++) {
      const piece = this.pieces.at(index);
      if (piece.kind == PieceKind.AsideStart && !roles) continue;
      if (piece.kind >= PieceKind.Comma || (piece.role & Role.Colon && mention.value.hasCaption)) break;
      const mayBeLetter = !piece.role && piece.end - piece.start == 1;
      if (piece.isMathematics || mayBeLetter) return roles & Role.Copula;
      if (piece.role & CLAUSE_STARTS && !(piece.role & Role.Hedge)) break;
      // "5 are not red" counts them, and a caption may start with any words.
      if (!(piece.role & GRAMMAR)) {
        const isFirm = mention.isEnclosed || mention.value.marking != 0;
        return (
          roles &
          ~(Role.Bound | (isFirm ? Role.Negation : 0) | (roles & Role.Or && roles & Role.Copula ? 0 : Role.Hedge))
        );
      }
      roles |= piece.role;
    }
    return roles;
  }

  private footingOf(mention: Mention, opensWithEquals: bool): Footing {
    const clause = this.clause;
    const lead = mention.lead;
    const tail = mention.tail;
    const since = clause.sinceNegation;
    const isNegated =
      since == 0 ||
      (since > 0 &&
        !opensWithEquals &&
        (!mention.isEnclosed || (since <= NEGATION_REACH && since == clause.plainWords)));
    // "None other than 5."
    if (isNegated && lead & Role.Bound && lead & Role.Contrast) return Footing.Claimed;
    if (isNegated || roleAt(this.pieces, mention.first - 1) & Role.Rejection) return Footing.Denied;
    const isSaidOfIt = (tail & (Role.Copula | Role.Infinitive)) != 0;
    if (tail & Role.Negation ? isSaidOfIt : tail & Role.Rejection && (isSaidOfIt || !mention.value.marking))
      return Footing.Denied;
    const mayBeValue =
      (mention.isEnclosed &&
        (lead & Role.Preposition || (lead & (Role.Contrast | Role.Copula)) == Role.Contrast) != 0) ||
      (clause.hasModal && (lead & Role.Infinitive) != 0 && !(lead & Role.Copula));
    const bounds = lead & Role.Bound && (!mayBeValue || lead & Role.Answer);
    if (bounds || this.isLeftOpen(mention) || tail & Role.Bound || lead & Role.Example || clause.isUnclaimed)
      return Footing.Unclaimed;
    if (clause.isCondition && (lead & Role.Answer || (clause.isLeadingCondition && !mention.endsSentence)))
      return Footing.Unclaimed;
    return this.isAsked(mention) ? Footing.Unclaimed : Footing.Claimed;
  }

  /** "16 or" has not got to its other value, and "16 or something else" names none. */
  private isLeftOpen(mention: Mention): bool {
    const pieces = this.pieces;
    let next = mention.next;
    // An option's text may hold any words, but a number only its noun.
    const limit = next + (mention.value.letters ? 0 : MAX_NOUN_WORDS);
    while (next < min(pieces.length, limit) && pieces.at(next).kind == PieceKind.Word && !pieces.at(next).role) next++;
    while (next < pieces.length && pieces.at(next).kind >= PieceKind.Comma) next++;
    const role = roleAt(pieces, next);
    if (role == (Role.Modifier | Role.Doubt)) return true;
    if (!(role & Role.Or) || (role & Role.Hedge && !(role & Role.Doubt))) return false;
    return (role & Role.Doubt) != 0 || next + 1 == pieces.length || roleAt(pieces, next + 1) == Role.Doubt;
  }

  /** "Is it 5?" asks, and "It is 5, right?" does not. */
  private isAsked(mention: Mention): bool {
    if (this.sentence.ending != Ending.Question) return false;
    const after = pieceAt(this.pieces, mention.next);
    return !after || after.kind != PieceKind.Comma || (this.pieces.at(0).role & Role.Copula) != 0;
  }

  private startGap(mention: Mention): void {
    const clause = this.clause;
    this.last = mention;
    this.gap = this.offer = clause.lead = Role.None;
    this.gapWords = this.gapWordsBeforeAside = this.sinceOffer = this.offerReach = 0;
    this.followsComma = clause.isIntroducing = clause.isBackground = clause.isCondition = false;
    clause.sinceNegation = -1;
    if (clause.outer) {
      clause.outer!.isIntroducing = false;
      clause.outer!.lead = Role.None;
    }
  }
}

export function readSentence(text: Span, start: usize, cut: Cut, reader: ValueReader): Sentence {
  const sentence = new Sentence(start, cut);
  new ClauseReader(sentence).read(reader, text);
  return sentence;
}
