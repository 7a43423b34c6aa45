import { Role } from "./role";

/** What holds from some word to the end of its clause. A remark in brackets is a clause of its own. */
@unmanaged
export class Clause {
  plainWords: i32 = 0;
  /** The roles since the last plain word or value. */
  lead: Role = Role.None;
  /** A copula leads to whatever comes next. */
  isIntroducing: bool = false;
  isBackground: bool = false;
  /** It is supposed, doubted or someone else's. */
  isUnclaimed: bool = false;
  /** It is an "if" clause, and one that comes before its main clause. */
  isCondition: bool = false;
  isLeadingCondition: bool = false;
  /** How many plain words have followed an open negation; -1 if none is open. */
  sinceNegation: i32 = -1;
  /** It says what can or must be, so that "at least" gives the value asked for. */
  hasModal: bool = false;
  /** It has come to "the answer is". */
  isAboutAnswer: bool = false;

  constructor(readonly outer: Clause | null) {}

  /** "The answer is (approximately 5)" goes on as if there were no brackets. */
  aside(): Clause {
    const aside = new Clause(this);
    aside.lead = this.lead;
    aside.isIntroducing = this.isIntroducing;
    aside.isUnclaimed = this.isUnclaimed;
    aside.sinceNegation = this.sinceNegation;
    return aside;
  }

  close(): void {
    this.plainWords = 0;
    this.sinceNegation = -1;
    this.lead &= ~(Role.Negation | Role.Bound | Role.Rejection);
    this.isBackground = this.isUnclaimed = this.isCondition = this.isLeadingCondition = false;
    this.hasModal = this.isAboutAnswer = false;
  }

  passPlainWord(): void {
    this.plainWords++;
    this.lead = Role.None;
    this.isIntroducing = false;
    if (this.sinceNegation >= 0) this.sinceNegation++;
  }

  /** A value uses up the words that bore on it. */
  passValue(): void {
    this.lead = Role.None;
    this.sinceNegation = -1;
    this.isIntroducing = this.isBackground = this.isCondition = false;
    if (!this.outer) return;
    this.outer!.lead = Role.None;
    this.outer!.isIntroducing = false;
  }
}
