// The smallest whole expressions: numbers, names, brackets, and commands with their arguments.

import { isOverLimit } from "../../budget";
import { byteAt } from "../../text/chars";
import { binary, decimal, Kind, listOf, Node, seriesNode, unary } from "../node";
import { ARRANGEMENTS, BINOMIAL } from "../tables/functions";
import { Bracket, isLetterToken, Relation, Tok, Token } from "../token";
import { Variable } from "../variable";
import { emptySet, parseBars, parseBrackets, parseEnvironment } from "./brackets";
import { parseCall } from "./calls";
import { Cursor, endsSide } from "./cursor";
import { call } from "./definitions";
import { divide, parseProduct, parseSigns, parseSum, power } from "./expressions";
import { parseName } from "./names";
import { parseNumber } from "./numbers";
import { parseArgument, parseAtom, parseScript } from "./scripts";

const PARTIAL = 0x2202;

function startsDifferential(token: Token): bool {
  return token.is(Tok.Symbol, PARTIAL) || (token.kind == Tok.Word && byteAt(token.text.start) == "d".charCodeAt(0));
}

/** How many tokens `\frac{dy}{dx}` has here, or 0. It must not cancel to y/x. */
function derivativeLength(cursor: Cursor): i32 {
  if (cursor.ahead(1).kind != Tok.Open || !startsDifferential(cursor.ahead(2))) return 0;
  const bottom = cursor.distanceToClose(1) + 1;
  if (cursor.ahead(bottom).kind != Tok.Open || !startsDifferential(cursor.ahead(bottom + 1))) return 0;
  const next = cursor.ahead(bottom + 2).kind;
  const hasVariable =
    next == Tok.Word ||
    next == Tok.Symbol ||
    (cursor.ahead(bottom + 1).text.length == 2 && cursor.ahead(bottom + 1).kind == Tok.Word);
  return hasVariable ? cursor.distanceToClose(bottom) + 1 : 0;
}

function parseOpaque(cursor: Cursor, length: i32): Node {
  const start = cursor.index;
  cursor.moveTo(start + length);
  return cursor.opaqueSince(start);
}

/** An integral, a limit or an infinite sum runs to the end of its side, and is never solved. */
function parseUnsolved(cursor: Cursor): Node {
  let length = 1;
  while (!endsSide(cursor.ahead(length).kind)) {
    length = 1 + (cursor.ahead(length).kind == Tok.Open ? cursor.distanceToClose(length) : length);
    if (isOverLimit()) break;
  }
  return parseOpaque(cursor, length);
}

function parseFraction(cursor: Cursor): Node {
  const length = derivativeLength(cursor);
  if (length) return parseOpaque(cursor, length);
  cursor.advance();
  const top = parseArgument(cursor);
  return divide(top, parseArgument(cursor));
}

function parseRoot(cursor: Cursor): Node {
  let degree = decimal(cursor.advance().id);
  if (cursor.acceptBracket(Tok.Open, Bracket.Square)) {
    degree = parseSum(cursor);
    cursor.expectClose(Bracket.Square);
  }
  const radicand = parseSigns(cursor) ? unary(Kind.Negate, parseAtom(cursor)) : parseAtom(cursor);
  return power(radicand, binary(Kind.Divide, decimal(1), degree));
}

/** Whether `_{k=…}^…` follows, with an upper bound that is not infinite. */
function hasFiniteBounds(cursor: Cursor): bool {
  if (cursor.ahead(1).kind != Tok.Underscore || cursor.ahead(2).kind != Tok.Open) return false;
  if (cursor.ahead(3).kind != Tok.Word || cursor.ahead(3).text.length != 1) return false;
  const caret = cursor.distanceToClose(2) + 1;
  if (!cursor.ahead(4).is(Tok.Relation, Relation.Equal) || cursor.ahead(caret).kind != Tok.Caret) return false;
  for (let distance = 5; distance <= caret + 3; distance++)
    if (cursor.ahead(distance).kind == Tok.Infinity) return false;
  return true;
}

function parseSeries(cursor: Cursor): Node {
  if (!hasFiniteBounds(cursor)) return parseUnsolved(cursor);
  const kind = cursor.kind == Tok.Sum ? Kind.Sum : Kind.Product;
  const index = new Variable(cursor.ahead(3).text, cursor.ahead(3).text, true);
  cursor.moveTo(cursor.index + 5);
  const first = parseSum(cursor);
  cursor.expectClose(Bracket.Group);
  cursor.advance();
  const last = parseScript(cursor);
  cursor.indices.push(index);
  const term = parseProduct(cursor);
  cursor.indices.pop();
  return seriesNode(kind, term, index, first, last);
}

/** What starts with a script: ³⁄₈, and the combinations and arrangements ¹⁰C₃ and ₅P₂. */
function parsePrescripted(cursor: Cursor): Node {
  cursor.advance();
  const first = parseAtom(cursor);
  const sign = cursor.advance();
  if (!cursor.accept(Tok.Underscore)) return cursor.fail();
  if (sign.kind == Tok.Divide) return divide(first, parseAtom(cursor));
  if (!isLetterToken(sign, "CP")) return cursor.fail();
  return call(isLetterToken(sign, "C") ? BINOMIAL : ARRANGEMENTS, listOf(first, parseAtom(cursor)));
}

function parseConstant(cursor: Cursor, kind: Kind): Node {
  return new Node(kind, cursor.advance().id);
}

export function parsePrimary(cursor: Cursor): Node {
  switch (cursor.kind) {
    case Tok.Number:
      return parseNumber(cursor);
    case Tok.Word:
    case Tok.Symbol:
    case Tok.Accent:
    case Tok.NamePrefix:
      return parseName(cursor);
    case Tok.Pi:
      return parseConstant(cursor, Kind.Pi);
    case Tok.Infinity:
      return parseConstant(cursor, Kind.Infinity);
    case Tok.NumberSet:
      return parseConstant(cursor, Kind.NumberSet);
    case Tok.EmptySet:
      cursor.advance();
      return emptySet();
    case Tok.Open:
      return parseBrackets(cursor);
    case Tok.Close:
      return cursor.token.id == Bracket.Square ? parseBrackets(cursor) : cursor.fail();
    case Tok.Caret:
    case Tok.Underscore:
      return parsePrescripted(cursor);
    case Tok.Bar:
      return parseBars(cursor);
    case Tok.Begin:
      return parseEnvironment(cursor);
    case Tok.Fraction:
      return parseFraction(cursor);
    case Tok.Binomial: {
      cursor.advance();
      const total = parseArgument(cursor);
      return call(BINOMIAL, listOf(total, parseArgument(cursor)));
    }
    case Tok.Root:
      return parseRoot(cursor);
    case Tok.Function:
      return parseCall(cursor);
    case Tok.Sum:
    case Tok.Product:
      return parseSeries(cursor);
    case Tok.Unsolved:
      return parseUnsolved(cursor);
    default:
      return cursor.fail();
  }
}
