// The one judgement of whether a response stands by a candidate, for math and choices alike.

import { isOverLimit, spend } from "../budget";
import { Rule } from "../outcome";
import { byteAt, Char } from "../text/chars";
import { Span } from "../text/span";
import { Candidate } from "./anchors/candidate";
import { Group, Part } from "./group";
import { holdsOnlyNumber, isValue, Link, linkBetween } from "./links";
import { gatherEarlier, gatherLines } from "./neighbours";
import { Scope } from "./scope";
import { Passage } from "./prose/passage";
import { Ending, roleAt, Setting } from "./prose/piece";
import { CUES, Role } from "./prose/role";
import { Footing, Mention, Sentence } from "./prose/sentence";
import { PROSE } from "./prose/tables/roles";
import { Form, Value } from "./prose/value";

export const enum Stance {
  Asserted,
  /** Denied, or never claimed: a bound, a supposition, a question or an example. */
  Denied,
  /** Offered beside another value. */
  Alternative,
  /** Taken back later, with or without a better value. */
  Corrected,
}

@unmanaged
export class Judgement {
  constructor(
    readonly stance: Stance,
    readonly group: Group,
    /** For `Corrected`: the better value if it is plain, and where the correction starts. */
    readonly correction: Mention | null = null,
    readonly correctedAt: usize = 0,
  ) {}
}

/** How many sentences after a value "that" or a bare number can still be about it. */
const NEAR_SENTENCES = 2;
/** What can still bear on a candidate from further away. */
const FAR_CUES = (CUES & ~(Role.Bound | Role.Example | Role.Condition | Role.Supposition)) | Role.Approval;

/** Reads on from a candidate to the end of the text. */
@unmanaged
class Sequel {
  /** No other value has been claimed since the group's last, and how many sentences have ended since. */
  private isAdjacent: bool = true;
  private age: i32 = 0;
  /** No bare value has been, which "that" could mean instead. An equation is only a check. */
  private isInFocus: bool = true;
  /** How many more sentences a "wait" or "actually" bears on, this one included. */
  private cueLife: i32 = 0;
  private retractedAt: usize = 0;

  constructor(
    private passage: Passage,
    private group: Group,
  ) {}

  /** The correction that the sentences from `sentence` on make, if any. Guesses are added to the group. */
  read(sentence: Sentence | null, from: i32): Judgement | null {
    for (; sentence && !isOverLimit(); from = 0) {
      for (let index = from; index < sentence.mentions.length; index++) {
        const mention = sentence.mentions.at(index);
        if (!mention.counts) continue;
        this.noteCues(mention.gap, mention.value.extent.start);
        const correction = isValue(mention, this.passage.reader.readsMath) ? this.weigh(mention) : null;
        if (correction) return correction;
      }
      this.noteCues(sentence.trailing | (this.isBareRejection(sentence) ? Role.Retraction : Role.None), sentence.end);
      sentence = this.nextToRead(sentence);
    }
    return this.retractedAt ? new Judgement(Stance.Corrected, this.group, null, this.retractedAt) : null;
  }

  private nextToRead(sentence: Sentence): Sentence | null {
    this.age++;
    if (this.cueLife) this.cueLife--;
    if (this.cueLife || (this.age <= NEAR_SENTENCES && !this.retractedAt)) return this.passage.after(sentence);
    const cue: usize = this.retractedAt ? 0 : PROSE.findCue(new Span(sentence.end, this.passage.text.end), FAR_CUES);
    if (!cue) return null;
    const next = this.passage.sentenceAt(cue);
    if (next.start > sentence.end) this.isAdjacent = false;
    return next;
  }

  /** "Or something else.", and "No." or "Wrong." alone unless that is an option's text: "B. No". */
  private isBareRejection(sentence: Sentence): bool {
    const opener = roleAt(sentence.pieces, 0);
    if (this.age == 1 && this.isAdjacent && opener & Role.Doubt && opener & (Role.Or | Role.Modifier)) return true;
    if (sentence.pieces.length != 1 || !(sentence.pieces.at(0).role & (Role.Rejection | Role.Negation))) return false;
    const isCaption =
      this.age == 1 && this.group.last.value.marking == Char.Dot && !sentence.pieces.at(0).has(Setting.OpensLine);
    return !isCaption && this.age > 0;
  }

  private noteCues(roles: Role, end: usize): void {
    const isNear = this.isInFocus && (this.age <= NEAR_SENTENCES || (roles & Role.Answer) != 0);
    if (roles & Role.Retraction && (isNear || roles & (Role.Doubt | Role.Correction))) {
      if (!this.retractedAt) this.retractedAt = end;
      this.cueLife = NEAR_SENTENCES + 1;
    } else if (roles & Role.Plan) this.cueLife = 0;
    else if (roles & Role.Correction) this.cueLife = NEAR_SENTENCES;
  }

  /** Whether it is all that its sentence or its stretch after the group says: "it is 8", "8 is wrong". */
  private isTerse(mention: Mention): bool {
    const previous = mention.previous;
    const isFirst =
      !previous ||
      previous == this.group.last.mention ||
      (previous.footing == Footing.Denied && previous.gapWords == 0);
    return mention.gapWords == 0 && isFirst && mention.value.form != Form.Words;
  }

  private weigh(mention: Mention): Judgement | null {
    const group = this.group;
    if (!spend(group.length)) return null;
    const isTerse = this.isTerse(mention);
    const isRepeat = group.holds(mention.value);
    const deniesOutright =
      mention.footing == Footing.Denied &&
      mention.clauseWords == 0 &&
      (!mention.isBackground || (mention.lead & Role.Anaphor) != 0);
    if (deniesOutright && !isRepeat && mention.value.form == Form.Bare && mention.endsClause)
      group.denied.push(mention.value.text);
    if (deniesOutright && isRepeat) {
      this.retractedAt = mention.value.end;
      this.cueLife = NEAR_SENTENCES + 1;
      return null;
    }
    const link = this.retractedAt ? Link.None : this.linkTo(mention, isTerse);
    if (link) {
      group.addLater(mention, link);
      this.age = 0;
      this.isAdjacent = true;
      return null;
    }
    const isClaimed = mention.footing == Footing.Claimed;
    if (isClaimed && (this.retractedAt || !isRepeat) && this.corrects(mention, isTerse)) {
      const isPlain =
        mention.clauseWords == 0 && (mention.endsClause || mention.isApproved || mention.value.marking != 0);
      return new Judgement(Stance.Corrected, group, isPlain ? mention : null, mention.value.extent.start);
    }
    if (isRepeat || mention.value.form == Form.Words) return null;
    if (isClaimed && !mention.isBackground) this.isAdjacent = false;
    if (!mention.value.isRelation) this.isInFocus = false;
    else if (this.isInFocus) this.age = 0;
    return null;
  }

  private linkTo(mention: Mention, isTerse: bool): Link {
    const last = this.group.last.mention;
    const isNear = this.isAdjacent && this.age <= NEAR_SENTENCES;
    const link = last && isNear ? linkBetween(last, mention) : Link.None;
    if (link || !isTerse || mention.footing == Footing.Denied) return link;
    if (mention.footing == Footing.Unclaimed) {
      const asks = mention.sentence.ending == Ending.Question && mention.endsClause && !(mention.gap & Role.Bound);
      return asks && (isNear || mention.offer) ? Link.Guess : Link.None;
    }
    if (mention.offer && (mention.endsClause || mention.isApproved || mention.tail & Role.Hedge || isNear))
      return Link.Guess;
    // "It is 7. It is 8." contradicts itself, and so does "7. 8."
    const isBareSentence =
      mention.endsSentence && mention.sentence.plainWords == 0 && this.age == 1 && !mention.value.isRelation;
    const restates =
      mention.lead & Role.Anaphor
        ? !(mention.lead & Role.Approval)
        : !mention.gap &&
          !mention.opensLine &&
          holdsOnlyNumber(mention.value.text) &&
          byteAt(mention.sentence.start - 1) == Char.Space;
    return isNear && isBareSentence && restates && !this.cueLife ? Link.Guess : Link.None;
  }

  private corrects(mention: Mention, isTerse: bool): bool {
    if (mention.value.form == Form.Words && this.group.own.value.form == Form.Bare) return false;
    if (mention.isConditional || (mention.isBackground && !(mention.lead & (Role.Anaphor | Role.Correction))))
      return false;
    const isStated = mention.isIntroduced || mention.isApproved;
    // "The correct value is 8" needs no "wait".
    if (!this.cueLife)
      return (
        isTerse &&
        isStated &&
        mention.sentence.plainWords == 0 &&
        !(mention.sentence.roles & Role.Condition) &&
        ((mention.lead | mention.tail) & Role.Approval) != 0
      );
    if (mention.value.form == Form.Words)
      return mention.gapWords == 0 && mention.endsSentence && this.group.own.value.letters == 0;
    if (isTerse)
      return (
        isStated || (mention.endsClause && (!mention.value.isRelation || (mention.endsSentence && this.isAdjacent)))
      );
    return (
      this.isAdjacent &&
      (this.retractedAt
        ? isStated && mention.clauseWords == 0
        : (mention.gap & Role.Correction) != 0 && (isStated || mention.endsSentence))
    );
  }
}

/** For a candidate that stands in no sentence, `scope` is the text after it. */
export function judge(candidate: Candidate, stated: Value, scope: Scope, rival: Part | null): Judgement {
  const group = new Group(candidate, stated);
  const mention = candidate.mention;
  const passage = scope.passage;
  if (rival) group.addEarlier(rival.value, null, rival.link);
  if (mention && mention.footing != Footing.Claimed) return new Judgement(Stance.Denied, group);
  let correction: Judgement | null = null;
  if (mention) {
    gatherEarlier(group, scope, candidate.rule != Rule.ClosingSentence);
    gatherLines(group, scope);
    const last = group.last.mention!;
    correction = new Sequel(passage, group).read(last.sentence, last.index + 1);
  } else if (candidate.end < passage.text.end) {
    correction = new Sequel(passage, group).read(passage.sentenceAt(candidate.end), 0);
  }
  if (correction) return correction;
  for (let index = 1; index < group.length; index++)
    if (group.linkAt(index) != Link.Listed) return new Judgement(Stance.Alternative, group);
  return new Judgement(Stance.Asserted, group);
}
