import { exceedLimit, Limit, MAX_JOINED_PARTS } from "../budget";
import { List } from "../list";
import { Span } from "../text/span";
import { Candidate } from "./anchors/candidate";
import { areAdjoining, Link, sameValue } from "./links";
import { Mention } from "./prose/sentence";
import { Value } from "./prose/value";

/** After this many copies of a value side by side, nothing further away is a rival to it. */
const MAX_REPEATS = 16;

@unmanaged
export class Part {
  constructor(
    readonly value: Value,
    readonly mention: Mention | null,
    /** How it stands to its neighbour on the candidate's side. */
    readonly link: Link = Link.None,
  ) {}
}

/** A candidate with the values that are listed or offered beside it. */
@unmanaged
export class Group {
  readonly own: Part;
  /** Both lead away from the candidate. */
  readonly earlier: List<Part> = new List<Part>();
  readonly later: List<Part> = new List<Part>();
  /** Values that are denied later, any of which may be the candidate in another spelling. */
  readonly denied: List<Span> = new List<Span>();
  private repeats: i32 = 0;
  private separateParts: i32 = 1;

  constructor(
    candidate: Candidate,
    /** What the candidate comes to, once any tag or string round it has been read. */
    private stated: Value = candidate.value,
  ) {
    this.own = new Part(candidate.value, candidate.mention);
    if (candidate.rival) this.earlier.push(new Part(candidate.rival!, null, Link.Guess));
  }

  get first(): Part {
    return this.earlier.length ? this.earlier.last : this.own;
  }

  get last(): Part {
    return this.later.length ? this.later.last : this.own;
  }

  get length(): i32 {
    return this.earlier.length + 1 + this.later.length;
  }

  get offersChoice(): bool {
    for (let index = 1; index < this.length; index++) if (this.linkAt(index) != Link.Listed) return true;
    return false;
  }

  get isLooping(): bool {
    return this.repeats >= MAX_REPEATS;
  }

  /** In the response's order. */
  at(index: i32): Part {
    const before = this.earlier.length;
    return index < before
      ? this.earlier.at(before - 1 - index)
      : index == before
        ? this.own
        : this.later.at(index - before - 1);
  }

  /** How the part at `index` stands to the one before it. */
  linkAt(index: i32): Link {
    return this.at(index <= this.earlier.length ? index - 1 : index).link;
  }

  addEarlier(value: Value, mention: Mention | null, link: Link): void {
    this.count(mention, this.first.mention);
    this.repeats =
      link == Link.Listed && sameValue(value, this.first.value) && !adjoin(mention, this.first.mention)
        ? this.repeats + 1
        : 0;
    this.earlier.push(new Part(value, mention, link));
  }

  addLater(mention: Mention, link: Link): void {
    this.count(this.last.mention, mention);
    this.later.push(new Part(mention.value, mention, link));
  }

  holds(value: Value): bool {
    for (let index = 0; index < this.length; index++) if (sameValue(this.at(index).value, value)) return true;
    return sameValue(this.stated, value);
  }

  /** A list that is written out in one run is one part, however long. */
  private count(earlier: Mention | null, later: Mention | null): void {
    if (!adjoin(earlier, later) && ++this.separateParts > MAX_JOINED_PARTS) exceedLimit(Limit.Parts);
  }
}

export function adjoin(earlier: Mention | null, later: Mention | null): bool {
  return earlier != null && later != null && areAdjoining(earlier, later);
}
