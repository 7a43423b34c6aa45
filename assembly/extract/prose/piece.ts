import { List } from "../../list";
import { Span } from "../../text/span";
import { Block } from "./blocks";
import { Role } from "./role";

export const enum PieceKind {
  Word,
  /** A number, a name, a sign, a command, or brackets with all that they hold. */
  Math,
  /** Mathematics with its delimiters. */
  Formula,
  Block,
  Comma,
  /** The brackets round a remark. */
  AsideStart,
  AsideEnd,
}

/** What the markup before a piece said. */
export const enum Setting {
  None = 0,
  /** Blank space or a spacing command. */
  Spaced = 1,
  Bold = 2,
  OpensLine = 4,
  Bulleted = 8,
  /** It stands in a formula that was cut up for the box or answer word in it. */
  InFormula = 16,
  /** Its line starts with `>`. */
  Quoted = 32,
}

/** A token of prose. */
@unmanaged
export class Piece {
  constructor(
    readonly kind: PieceKind,
    readonly start: usize,
    readonly end: usize,
    readonly role: Role,
    readonly setting: Setting,
    readonly block: Block | null,
  ) {}

  @inline get isMathematics(): bool {
    return this.kind >= PieceKind.Math && this.kind <= PieceKind.Block;
  }

  @inline get text(): Span {
    return new Span(this.start, this.end);
  }

  @inline has(setting: Setting): bool {
    return (this.setting & setting) != 0;
  }
}

export const enum Ending {
  /** Of a line or of the text. */
  Break,
  FullStop,
  Question,
}

/** The pieces of one sentence. */
@unmanaged
export class Cut {
  constructor(
    readonly pieces: List<Piece>,
    readonly ending: Ending,
    /** Where the next sentence starts. */
    readonly end: usize,
  ) {}
}

export function pieceAt(pieces: List<Piece>, index: i32): Piece | null {
  return <u32>index < <u32>pieces.length ? pieces.at(index) : null;
}

export function roleAt(pieces: List<Piece>, index: i32): Role {
  return <u32>index < <u32>pieces.length ? pieces.at(index).role : Role.None;
}
