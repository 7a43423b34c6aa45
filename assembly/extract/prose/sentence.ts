import { List } from "../../list";
import { byteAt, Char } from "../../text/chars";
import { Cut, Ending, Piece, PieceKind, pieceAt, Setting } from "./piece";
import { CLAUSE_STARTS, Role } from "./role";
import { Form, Value } from "./value";

/** What the words of its own clause do to a value. */
export const enum Footing {
  Claimed,
  Denied,
  /** Only a bound, or only supposed, asked, doubted or shown as an example. */
  Unclaimed,
}

/** A value in its sentence, with what the words round it say. Math and choices share all of it. */
@unmanaged
export class Mention {
  footing: Footing = Footing.Claimed;
  /** False for a name or words that nothing leads to, which are read as plain words as well. */
  counts: bool = true;
  /** A copula or a colon leads straight to it, or to the list that it is in. */
  isIntroduced: bool = false;
  /** "f(3) is 7", "The 3 numbers add up to 7": a sentence goes on about it. */
  isSubject: bool = false;
  /** In a subordinate clause or a remark in brackets. */
  isBackground: bool = false;
  isAside: bool = false;
  /** It holds under a condition. */
  isConditional: bool = false;
  /** Only commas, "and", "or" and fillers stand between it and the mention before it. */
  isJoined: bool = false;
  followsComma: bool = false;
  /** The roles of the words since the mention before it, and how many of those words are plain. */
  gap: Role = Role.None;
  gapWords: i32 = 0;
  /** How many plain words its clause has before it. */
  clauseWords: i32 = 0;
  /** The roles of the words next to it, as far as the nearest plain word on each side. */
  lead: Role = Role.None;
  tail: Role = Role.None;
  /** `Or` and `Hedge`, where such a word is near enough to offer it. */
  offer: Role = Role.None;

  constructor(
    readonly value: Value,
    readonly sentence: Sentence,
    /** Its place among the sentence's mentions. */
    readonly index: i32,
    /** Its pieces, from `first` up to `next`. */
    readonly first: i32,
    readonly next: i32,
    /** The mention before it in its sentence that counts. */
    readonly previous: Mention | null,
  ) {}

  @inline get isEnclosed(): bool {
    return this.value.form == Form.Enclosed;
  }

  @inline get opensLine(): bool {
    return this.sentence.pieces.at(this.first).has(Setting.OpensLine);
  }

  @inline get opensWithEquals(): bool {
    return byteAt(this.sentence.pieces.at(this.first).start) == Char.Equals;
  }

  @inline get endsSentence(): bool {
    return this.next == this.sentence.pieces.length;
  }

  /** Whether no word follows it in its clause. */
  get endsClause(): bool {
    const after = pieceAt(this.sentence.pieces, this.next);
    return !after || after.kind >= PieceKind.Comma || (after.role & CLAUSE_STARTS) != 0 || after.role == Role.Negation;
  }

  /** "44 is the correct answer". */
  get isApproved(): bool {
    return (this.tail & Role.Copula) != 0 && (this.tail & (Role.Approval | Role.Answer)) != 0;
  }
}

@unmanaged
export class Sentence {
  readonly pieces: List<Piece>;
  readonly ending: Ending;
  readonly end: usize;
  readonly mentions: List<Mention> = new List<Mention>();
  /** The roles of all its words, and of those after its last mention. */
  roles: Role = Role.None;
  trailing: Role = Role.None;
  plainWords: i32 = 0;
  /** Its neighbours among the sentences cut so far. */
  earlier: Sentence | null = null;
  later: Sentence | null = null;

  constructor(
    readonly start: usize,
    cut: Cut,
  ) {
    this.pieces = cut.pieces;
    this.ending = cut.ending;
    this.end = cut.end;
  }

  /** The last piece that starts at or before `at`; -1 if there is none. */
  indexOfPiece(at: usize): i32 {
    let low = 0;
    for (let high = this.pieces.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.pieces.at(middle).start <= at) low = middle + 1;
      else high = middle;
    }
    return low - 1;
  }

  /** The mention that starts with this piece. */
  mentionAt(piece: i32): Mention | null {
    const index = this.indexOfMention(piece);
    return index < this.mentions.length && this.mentions.at(index).first == piece ? this.mentions.at(index) : null;
  }

  /** The first mention that ends after the piece `piece` starts; the count of mentions if there is none. */
  indexOfMention(piece: i32): i32 {
    let low = 0;
    for (let high = this.mentions.length; low < high;) {
      const middle = (low + high) >> 1;
      if (this.mentions.at(middle).next <= piece) low = middle + 1;
      else high = middle;
    }
    return low;
  }
}
