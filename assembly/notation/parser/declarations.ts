// Closing remarks that only say what kind of number a parameter is: `, k \in \mathbb{Z}` or "where C is a constant".

import { Bracket, FOR_ALL, isLetterToken, NumberSet, Relation, Tok, Token } from "../token";
import { Cursor } from "./cursor";

const MAX_WORDS = 3;

@unmanaged
class Declaration {
  constructor(
    /** In tokens. */
    readonly length: i32,
    /** The `NumberSet` that it names, or -1. */
    readonly set: i32,
  ) {}
}

function isParameter(token: Token): bool {
  return token.kind == Tok.Symbol || (token.kind == Tok.Word && token.text.length == 1);
}

function setNamedBy(token: Token): i32 {
  if (token.kind == Tok.NumberSet) return token.id;
  return isLetterToken(token, "Z") ? NumberSet.Integers : isLetterToken(token, "N") ? NumberSet.Naturals : -1;
}

/** The distance past the script at `distance`, as of `C_1` or `N^*`, if there is one. */
function skipScriptAt(cursor: Cursor, distance: i32): i32 {
  const kind = cursor.ahead(distance).kind;
  if (kind != Tok.Underscore && kind != Tok.Caret) return distance;
  return 1 + (cursor.ahead(distance + 1).kind == Tok.Open ? cursor.distanceToClose(distance + 1) : distance + 1);
}

/** The `> 0` of "for all x > 0". */
function isSignBound(cursor: Cursor, distance: i32): bool {
  const token = cursor.ahead(distance);
  return token.kind == Tok.Relation && token.id >= Relation.NotEqual && cursor.ahead(distance + 1).kind == Tok.Number;
}

/** The distance past `k` or `C_1, C_2` at `distance`; the same distance if there is no parameter. */
function skipParameters(cursor: Cursor, distance: i32): i32 {
  while (isParameter(cursor.ahead(distance))) {
    distance = skipScriptAt(cursor, distance + 1);
    const kind = cursor.ahead(distance).kind;
    if ((kind != Tok.Comma && kind != Tok.And) || !isParameter(cursor.ahead(distance + 1))) break;
    distance++;
  }
  return distance;
}

/** The distance past "an arbitrary constant" at `distance`, or 0. */
function skipDomainWords(cursor: Cursor, distance: i32): i32 {
  for (let words = 0; words < MAX_WORDS && cursor.ahead(distance).kind == Tok.Word; words++) distance++;
  if (cursor.ahead(distance).kind != Tok.Domain) return 0;
  while (cursor.ahead(distance).kind == Tok.Domain) distance++;
  return distance;
}

export function isDeclarationAhead(cursor: Cursor): bool {
  return declarationAhead(cursor) != null;
}

function declarationAhead(cursor: Cursor): Declaration | null {
  let start = cursor.kind == Tok.Comma ? 1 : 0;
  const isBracketed = cursor.ahead(start).is(Tok.Open, Bracket.Round);
  if (isBracketed) start++;
  const isIntroduced = cursor.ahead(start).kind == Tok.Condition;
  if (isIntroduced) start++;
  if (start == 0 || cursor.ahead(start).kind == Tok.Number) return null;

  let declaredSet = -1;
  let end = skipParameters(cursor, start);
  if (isIntroduced && cursor.ahead(start - 1).id == FOR_ALL && end > start && isSignBound(cursor, end)) {
    end += 2;
  } else if (end > start && cursor.ahead(end).is(Tok.Relation, Relation.In)) {
    declaredSet = setNamedBy(cursor.ahead(end + 1));
    end = declaredSet < 0 ? 0 : skipScriptAt(cursor, end + 2);
  } else if (end > start && cursor.ahead(end).is(Tok.Relation, Relation.Equal)) {
    end = skipDomainWords(cursor, end + 1);
  } else if (end == start && isIntroduced && skipDomainWords(cursor, start)) {
    end = skipParameters(cursor, skipDomainWords(cursor, start));
  } else if (!isIntroduced || end == start) {
    end = 0;
  }
  if (!end || (isBracketed && !cursor.ahead(end++).is(Tok.Close, Bracket.Round))) return null;
  const next = cursor.ahead(end).kind;
  const endsPart = next == Tok.End || next == Tok.Close || next == Tok.Or || next == Tok.Comma;
  return endsPart ? new Declaration(end, declaredSet) : null;
}

export function skipDeclaration(cursor: Cursor): void {
  if (cursor.kind == Tok.End) return;
  const declaration = declarationAhead(cursor);
  if (declaration && declaration.set >= 0) cursor.declaredSet = declaration.set;
  cursor.moveTo(cursor.index + (declaration ? declaration.length : 0));
}
