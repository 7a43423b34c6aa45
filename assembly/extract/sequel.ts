// What the text after a candidate does to it: a further guess, a correction, or a retraction.

import { isOverLimit, spend } from "../budget";
import { byteAt, Char } from "../text/chars";
import { Span } from "../text/span";
import { Group } from "./group";
import { holdsOnlyNumber, isValue, Link, linkBetween } from "./links";
import { isRejectedAfter } from "./prose/footing";
import { Passage } from "./prose/passage";
import { Ending, pieceAt, PieceKind, roleAt, Setting } from "./prose/piece";
import { CUES, NO, OPEN_ENDED, Role } from "./prose/role";
import { Footing, Mention, Sentence } from "./prose/sentence";
import { PROSE } from "./prose/tables/roles";
import { Form } from "./prose/value";

/** How many sentences after a value "that" or a bare number can still be about it. */
const NEAR_SENTENCES = 2;
/** What can still bear on a candidate from further away. */
const FAR_CUES = (CUES & ~(Role.Bound | Role.Example | Role.Condition | Role.Supposition)) | Role.Approval;
/** Words that find fault, and words that show the fault to be elsewhere or only feared. */
const FAULTS = Role.Negation | Role.Rejection;
const EXCUSES = Role.Other | Role.Pleasantry | Role.Condition | Role.Plan | Role.Hedge;

/** The taking back of a candidate. */
@unmanaged
export class Revision {
  constructor(
    /** Where it happens, so that only a later closing sentence can give a better value. */
    readonly at: usize,
    /** The better value, where the words lead plainly to one. */
    readonly better: Mention | null = null,
  ) {}
}

@unmanaged
class SequelReader {
  /** No other value has been claimed since the group's last. */
  private isAdjacent: bool = true;
  /** No bare value has been mentioned since, which "that" could mean instead. An equation is only a check. */
  private isInFocus: bool = true;
  /** How many sentences have ended since. */
  private age: i32 = 0;
  /** How many more sentences a "wait" or "actually" bears on, this one included. */
  private cueLife: i32 = 0;
  private retractedAt: usize = 0;

  constructor(
    private passage: Passage,
    private group: Group,
  ) {}

  read(sentence: Sentence | null, from: i32): Revision | null {
    for (; sentence && !isOverLimit(); from = 0) {
      for (let index = from; index < sentence.mentions.length; index++) {
        const mention = sentence.mentions.at(index);
        if (!mention.counts) continue;
        // Faults that lead up to another value are that value's.
        const isApart = mention.footing == Footing.Claimed && (mention.isBackground || mention.followsComma);
        const faults = isApart ? Role.None : FAULTS;
        this.noteCues(mention.gap & ~faults, sentence, mention.value.extent.start);
        const revision = isValue(mention, this.passage.reader.readsMath) ? this.weigh(mention) : null;
        if (revision) return revision;
      }
      this.noteCues(this.isCurtRejection(sentence) ? Role.Retraction : sentence.trailing, sentence, sentence.end);
      sentence = this.nextToRead(sentence);
    }
    return this.retractedAt ? new Revision(this.retractedAt) : null;
  }

  private get isNear(): bool {
    return this.age <= NEAR_SENTENCES;
  }

  private nextToRead(sentence: Sentence): Sentence | null {
    this.age++;
    if (this.cueLife) this.cueLife--;
    if (this.cueLife || (this.isNear && !this.retractedAt)) return this.passage.after(sentence);
    const cue: usize = this.retractedAt ? 0 : PROSE.findCue(new Span(sentence.end, this.passage.text.end), FAR_CUES);
    if (!cue) return null;
    const next = this.passage.sentenceAt(cue);
    if (next.start > sentence.end) this.isAdjacent = false;
    return next;
  }

  /** Whether the sentence holds the text of the group's last option: "B) No, but…", "B. No", "B (I but not II)". */
  private isCaption(sentence: Sentence): bool {
    const last = this.group.last;
    if (!last.value.letters || !last.mention) return false;
    const own = last.mention!.sentence;
    const after = pieceAt(own.pieces, last.mention!.next);
    if (!last.value.hasCaption) return sentence == own && after != null && after.kind == PieceKind.AsideStart;
    return after ? sentence == own && after.kind != PieceKind.Comma : sentence.start == own.end;
  }

  /** "No.", "Wrong." or "Or something else." */
  private isCurtRejection(sentence: Sentence): bool {
    const opener = roleAt(sentence.pieces, 0);
    if (this.age == 0 || this.isCaption(sentence)) return false;
    if (opener & Role.Doubt && opener & OPEN_ENDED) return this.age == 1 && this.isAdjacent;
    return sentence.pieces.length == 1 && (opener == NO || (opener & FAULTS) != 0);
  }

  /**
   * Whether words near the candidate find fault with it. Their small grammar tells so where no table could list the
   * wordings: "I can't…", "Hmm, … not…", "…, but … not…", "this … broken".
   */
  private findsFault(roles: Role, sentence: Sentence): bool {
    if (!(roles & FAULTS) || roles & EXCUSES || sentence.ending == Ending.Question) return false;
    if (roles & Role.Writer) return true;
    const opening = this.age == 0 ? roles : roleAt(sentence.pieces, 0) | roleAt(sentence.pieces, 1);
    // An option may well call a statement wrong.
    const mayBeOption = !this.passage.reader.readsMath && !this.isQuoted;
    if (this.isCaption(sentence)) return false;
    if (roles & opening & Role.Correction || (roles & Role.Contrast && this.age == 0)) return true;
    return (roles & Role.Rejection) != 0 && (this.isQuoted || ((roles & Role.Anaphor) != 0 && !mayBeOption));
  }

  private get isQuoted(): bool {
    const mention = this.group.own.mention;
    return mention != null && mention.sentence.pieces.at(0).has(Setting.Quoted);
  }

  private noteCues(roles: Role, sentence: Sentence, end: usize): void {
    const isAboutIt = this.isInFocus && (this.isNear || (roles & Role.Answer) != 0);
    const reachesAnywhere = (roles & (Role.Doubt | Role.Correction)) != 0;
    const isRetraction = (roles & Role.Retraction) != 0 && (isAboutIt || reachesAnywhere);
    if (isRetraction || (isAboutIt && this.findsFault(roles, sentence))) this.retract(end);
    else if (roles & Role.Plan) this.cueLife = 0;
    else if (roles & Role.Correction) this.cueLife = NEAR_SENTENCES;
  }

  private retract(at: usize): void {
    if (!this.retractedAt) this.retractedAt = at;
    this.cueLife = NEAR_SENTENCES + 1;
  }

  /** Whether it is all that its sentence, or the stretch after the group, says: "it is 8", "8 is wrong". */
  private isTerse(mention: Mention): bool {
    if (mention.gapWords > 0 || mention.value.isInWords) return false;
    const previous = mention.previous;
    return (
      !previous || previous == this.group.last.mention || (previous.footing == Footing.Denied && !previous.gapWords)
    );
  }

  private weigh(mention: Mention): Revision | null {
    const group = this.group;
    if (!spend(group.length)) return null;
    const isRepeat = group.holds(mention.value);
    if (deniesOutright(mention)) {
      if (isRepeat) this.retract(mention.value.end);
      else if (mention.value.form == Form.Bare && mention.endsClause) group.denied.push(mention.value.text);
    }
    const link = this.retractedAt ? Link.None : this.linkTo(mention);
    if (link) {
      group.addLater(mention, link);
      this.age = 0;
      this.isAdjacent = true;
    } else if (mention.footing == Footing.Claimed && (this.retractedAt || !isRepeat) && this.corrects(mention)) {
      const isWhole = mention.endsClause || mention.isApproved || mention.value.marking != 0;
      return new Revision(mention.value.extent.start, mention.clauseWords == 0 && isWhole ? mention : null);
    } else if (!isRepeat && !mention.value.isInWords) this.passOther(mention);
    return null;
  }

  private passOther(mention: Mention): void {
    if (mention.opensLine || (mention.footing == Footing.Claimed && !mention.isBackground)) this.isAdjacent = false;
    const isCheck = mention.value.isRelation && !isRejectedAfter(mention);
    if (!isCheck && mention.value.form != Form.Name) this.isInFocus = false;
    else if (this.isInFocus && this.age > 0) this.age = 1;
  }

  private linkTo(mention: Mention): Link {
    const last = this.group.last.mention;
    const isNext = this.isAdjacent && this.isNear;
    const link = last && isNext ? linkBetween(last, mention) : Link.None;
    if (link || !this.isTerse(mention) || mention.footing == Footing.Denied) return link;
    if (mention.footing == Footing.Unclaimed)
      return asksAfter(mention) && (isNext || mention.offer) ? Link.Guess : Link.None;
    const isOffered =
      mention.offer != 0 && (isNext || mention.endsClause || mention.isApproved || (mention.tail & Role.Hedge) != 0);
    return isOffered || (isNext && this.age == 1 && !this.cueLife && contradicts(mention)) ? Link.Guess : Link.None;
  }

  private corrects(mention: Mention): bool {
    const own = this.group.own.value;
    if (mention.isConditional || (mention.isBackground && !(mention.lead & (Role.Anaphor | Role.Correction))))
      return false;
    if (mention.value.isInWords)
      return this.cueLife > 0 && own.form != Form.Bare && !mention.gapWords && mention.endsSentence;
    const isStated = mention.isIntroduced || mention.isApproved;
    if (!this.cueLife) return isStated && this.isCalledRight(mention);
    const isEquation = mention.value.isRelation;
    if (this.isTerse(mention))
      return isStated || (isEquation ? mention.endsSentence && this.isAdjacent : mention.endsClause);
    if (mention.endsSentence && mention.sentence.end == this.passage.text.end && !isEquation) return true;
    if (!this.isAdjacent) return false;
    if (this.retractedAt) return isStated && mention.clauseWords == 0;
    return (mention.gap & Role.Correction) != 0 && (isStated || mention.endsSentence);
  }

  /** "The correct value is 8" and "…; now I go with A" need no "wait". */
  private isCalledRight(mention: Mention): bool {
    const sentence = mention.sentence;
    if (!((mention.lead | mention.tail) & Role.Approval) || sentence.roles & Role.Condition) return false;
    if (mention.lead & Role.Writer) return mention.clauseWords == 0 && mention.endsSentence;
    return sentence.plainWords == 0 && this.isTerse(mention);
  }
}

/** "It is not 5", but not "3 is not a factor of 5". */
function deniesOutright(mention: Mention): bool {
  const isMainClause = !mention.isBackground || (mention.lead & Role.Anaphor) != 0;
  return mention.footing == Footing.Denied && mention.clauseWords == 0 && isMainClause;
}

/** "Is it 8?" */
function asksAfter(mention: Mention): bool {
  return mention.sentence.ending == Ending.Question && mention.endsClause && !(mention.gap & Role.Bound);
}

/** A whole sentence like the second of "It is 7. It is 8." or "It is 7. 8." */
function contradicts(mention: Mention): bool {
  const sentence = mention.sentence;
  if (!mention.endsSentence || sentence.plainWords > 0 || mention.value.isRelation) return false;
  if (mention.lead & Role.Anaphor) return !(mention.lead & Role.Approval);
  return (
    !mention.gap &&
    !mention.opensLine &&
    byteAt(sentence.start - 1) == Char.Space &&
    holdsOnlyNumber(mention.value.text)
  );
}

/** Reads on from the mention `from` of a sentence to the end of the text. Further guesses are added to the group. */
export function readSequel(passage: Passage, sentence: Sentence, from: i32, group: Group): Revision | null {
  return new SequelReader(passage, group).read(sentence, from);
}
