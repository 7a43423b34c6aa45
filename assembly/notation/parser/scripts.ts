// The arguments of commands, and what follows `^` and `_`.

import { Literal } from "../literal";
import { Kind, Node, numberOf, unary } from "../node";
import { Bracket, Tok } from "../token";
import { Cursor } from "./cursor";
import { parseSigns, power } from "./expressions";
import { parseLetter } from "./names";
import { parseBareNumber } from "./numbers";
import { parsePrimary } from "./primaries";

/** Most arguments are, and then need none of the rules for groups. */
function isBracedNumber(cursor: Cursor): bool {
  return (
    cursor.token.is(Tok.Open, Bracket.Group) &&
    cursor.ahead(1).kind == Tok.Number &&
    cursor.ahead(2).is(Tok.Close, Bracket.Group)
  );
}

/** A group or one atom. Plain text means all the digits of `2^10` and `√72`, so a number is taken whole. */
export function parseAtom(cursor: Cursor): Node {
  if (cursor.kind == Tok.Number) return parseBareNumber(cursor);
  if (cursor.kind == Tok.Word) return parseLetter(cursor);
  if (isBracedNumber(cursor)) {
    cursor.advance();
    const number = parseBareNumber(cursor);
    cursor.advance();
    return number;
  }
  if (!cursor.enter()) return cursor.fail();
  cursor.argumentDepth++;
  const node = parsePrimary(cursor);
  cursor.argumentDepth--;
  cursor.leave();
  return node;
}

/** As TeX reads the arguments of `\frac12`: a group or one character. */
export function parseArgument(cursor: Cursor): Node {
  const literal = cursor.token.literal;
  if (!literal || literal.exponent != 0) return parseAtom(cursor);
  return numberOf(new Literal(cursor.takeByte(literal.digits)));
}

/** An exponent. Plain text may give it a sign, and stack more on it from the right: `2^-3^2`. */
export function parseScript(cursor: Cursor): Node {
  if (!cursor.enter()) return cursor.fail();
  const isBraced = cursor.token.is(Tok.Open, Bracket.Group);
  const isNegative = parseSigns(cursor);
  let node = parseAtom(cursor);
  if (!isBraced && cursor.accept(Tok.Caret)) node = power(node, parseScript(cursor));
  else if (cursor.kind == Tok.Caret) cursor.fail();
  cursor.leave();
  return isNegative ? unary(Kind.Negate, node) : node;
}

/** Moves past a group or one atom without reading it. Plain text means all of `x_10` and `v_max`. */
export function skipScript(cursor: Cursor): void {
  const token = cursor.token;
  if (token.kind == Tok.Open) cursor.moveTo(cursor.index + cursor.distanceToClose(0) + 1);
  else if (token.kind == Tok.Word && token.text.length == 2) cursor.takeByte(token.text);
  else if (token.kind == Tok.End) cursor.fail();
  else cursor.advance();
}
