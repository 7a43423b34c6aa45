// Arithmetic:
//
//   sum     = product { ("+" | "-" | "±") product }
//   product = signed { ("*" | "/") signed | factor }
//   factor  = primary { "^" script | "!" | "%" | "°" }

import { List } from "../../list";
import { binary, decimal, group, isEuler, Kind, listOf, Node, SPACED_BRACKETS, unary } from "../node";
import { DOUBLE_FACTORIAL } from "../tables/functions";
import { Bracket, isLetterToken, Tok } from "../token";
import { Cursor, endsSide } from "./cursor";
import { isDeclarationAhead } from "./declarations";
import { call } from "./definitions";
import { parseMinutes, scaled, skipOrdinal, timesPowerOfTen } from "./numbers";
import { parsePrimary } from "./primaries";
import { parseScript } from "./scripts";
import { isUnitAhead } from "./unit-reader";

export function power(base: Node, exponent: Node): Node {
  return isEuler(base) ? unary(Kind.Exp, exponent) : binary(Kind.Power, base, exponent);
}

function multiply(left: Node, right: Node, id: i32 = 0): Node {
  const isVector = right.kind == Kind.Tuple && right.id == right.closer && left.isConstant;
  if (!isVector && (right.kind != Kind.Matrix || !left.isScalar)) return binary(Kind.Multiply, left, right, id);
  const cells = new List<Node>();
  for (let index = 0; index < right.items!.length; index++)
    cells.push(binary(Kind.Multiply, left, right.items!.at(index)));
  return group(right.kind, cells, right.id, right.closer);
}

/** `amount` per cent, or `amount` degrees. */
function marked(kind: Kind, amount: Node): Node {
  const size = kind == Kind.Percent ? decimal(1, -2) : binary(Kind.Divide, new Node(Kind.Pi), decimal(180));
  return binary(kind, binary(Kind.Multiply, amount, size), amount);
}

function isMarked(node: Node): bool {
  return node.kind == Kind.Percent || node.kind == Kind.Degrees;
}

function negate(node: Node): Node {
  return isMarked(node) ? marked(node.kind, unary(Kind.Negate, node.right!)) : unary(Kind.Negate, node);
}

export function divide(top: Node, bottom: Node): Node {
  const keepsMark = isMarked(top) && !isMarked(bottom);
  return keepsMark ? marked(top.kind, binary(Kind.Divide, top.right!, bottom)) : binary(Kind.Divide, top, bottom);
}

function isTranspose(base: Node, exponent: Node): bool {
  const isVector =
    base.kind == Kind.Tuple || (base.kind == Kind.Matrix && (base.id == 1 || base.id == base.items!.length));
  return isVector && exponent.kind == Kind.Variable && exponent.variable!.isLetter("T");
}

function parseSuffix(cursor: Cursor, node: Node): Node | null {
  if (cursor.kind < Tok.Caret || cursor.kind > Tok.Denominator) return null;
  if (cursor.accept(Tok.Caret)) {
    const exponent = parseScript(cursor);
    return isTranspose(node, exponent) ? node : power(node, exponent);
  }
  if (cursor.accept(Tok.Bang)) {
    return cursor.accept(Tok.Bang) ? call(DOUBLE_FACTORIAL, listOf(node)) : unary(Kind.Factorial, node);
  }
  if (isMarked(node) && (cursor.kind == Tok.Percent || cursor.kind == Tok.Degree)) return cursor.fail();
  if (cursor.accept(Tok.Percent)) return marked(Kind.Percent, node);
  if (cursor.kind == Tok.Scale) return scaled(node, cursor.advance().id);
  if (cursor.kind == Tok.Denominator) return binary(Kind.Divide, node, decimal(cursor.advance().id));
  const isTemperature = cursor.kind == Tok.Degree && cursor.ahead(1).kind == Tok.Word && isUnitAhead(cursor);
  return !isTemperature && cursor.accept(Tok.Degree) ? marked(Kind.Degrees, parseMinutes(cursor, node)) : null;
}

function parseSuffixes(cursor: Cursor, node: Node): Node {
  if (node.kind == Kind.Number) skipOrdinal(cursor, node);
  for (let next = parseSuffix(cursor, node); next; next = parseSuffix(cursor, node)) node = next;
  return node;
}

export function parseFactor(cursor: Cursor): Node {
  if (!cursor.enter()) return cursor.fail();
  const node = parseSuffixes(cursor, parsePrimary(cursor));
  cursor.leave();
  return node;
}

/** Reads any signs here, and returns whether they come to a minus. */
export function parseSigns(cursor: Cursor): bool {
  let isNegative = false;
  while (cursor.kind >= Tok.Plus && cursor.kind <= Tok.MinusPlus) {
    const kind = cursor.advance().kind;
    let flips = kind == Tok.Minus || kind == Tok.MinusPlus;
    if (kind == Tok.MinusPlus) cursor.sawMinusPlus = true;
    if (kind >= Tok.PlusMinus && (cursor.signChoices >> cursor.signsSeen++) & 1) flips = !flips;
    if (flips) isNegative = !isNegative;
  }
  return isNegative;
}

function parseSignedFactor(cursor: Cursor): Node {
  return parseSigns(cursor) ? negate(parseFactor(cursor)) : parseFactor(cursor);
}

/** Whether another factor follows with no sign between. */
export function isFactorAhead(cursor: Cursor): bool {
  const kind = cursor.kind;
  if (kind == Tok.Bar) return cursor.openBars == 0;
  if (kind == Tok.Open) {
    const next = cursor.ahead(1).kind;
    // The `[` of `[0, 1[` closes.
    if ((endsSide(next) && next != Tok.Close) || next == Tok.Modulo || isDeclarationAhead(cursor)) return false;
  } else if (
    !(kind >= Tok.Number && kind <= Tok.Pi) &&
    kind != Tok.Begin &&
    !(kind >= Tok.Fraction && kind <= Tok.Unsolved)
  ) {
    return false;
  }
  return kind != Tok.Over && kind != Tok.Choose && !isUnitAhead(cursor);
}

/** `2x` and `(a)2` are products; `2 3` and "over 3" are not anything. */
function parseAdjacentFactor(cursor: Cursor): Node {
  const before = cursor.ahead(-1);
  const followsScript = cursor.ahead(-2).kind == Tok.Caret || cursor.ahead(-2).kind == Tok.Underscore;
  const followsOperand = before.kind == Tok.Number || before.kind == Tok.Word;
  if (cursor.kind == Tok.Number && !cursor.offset && followsOperand && !followsScript) {
    // A number before a power, as in `n2^n`, is meant.
    if (before.kind == Tok.Number || cursor.ahead(1).kind != Tok.Caret) return cursor.fail();
  }
  return parseFactor(cursor);
}

/** Plain text writes `6 x 10^13`. */
function acceptTimes(cursor: Cursor): bool {
  if (isLetterToken(cursor.token, "xX") && cursor.ahead(-1).kind == Tok.Number && cursor.ahead(1).kind == Tok.Number)
    cursor.advance();
  else if (!cursor.accept(Tok.Times)) return false;
  return true;
}

function parseQuotient(cursor: Cursor, top: Node): Node {
  let bottom = parseSignedFactor(cursor);
  // In `E/kT` the whole run of letters is below the line.
  while (cursor.offset && cursor.kind == Tok.Word) bottom = binary(Kind.Multiply, bottom, parseFactor(cursor));
  // In `100/3%` the sign belongs to the whole fraction.
  if (isMarked(bottom) && !isMarked(top)) return marked(bottom.kind, binary(Kind.Divide, top, bottom.right!));
  return divide(top, bottom);
}

export function parseProduct(cursor: Cursor): Node {
  let node = parseFactor(cursor);
  while (!endsSide(cursor.kind)) {
    if (acceptTimes(cursor)) {
      const factor = parseSignedFactor(cursor);
      const scientific = timesPowerOfTen(node, factor);
      node = scientific ? scientific : multiply(node, factor);
    } else if (cursor.kind == Tok.Divide && !isUnitAhead(cursor)) {
      cursor.advance();
      node = parseQuotient(cursor, node);
    } else if (!node.isScalar && isLetterToken(cursor.token, "Uu")) {
      // Plain text writes (1, 2) U (3, 4).
      cursor.token = cursor.token.readAs(Tok.Union);
    } else if (isFactorAhead(cursor)) {
      const isAside = cursor.token.isSpaced && cursor.token.is(Tok.Open, Bracket.Round);
      node = multiply(node, parseAdjacentFactor(cursor), isAside ? SPACED_BRACKETS : 0);
    } else break;
  }
  return node;
}

function parseTerm(cursor: Cursor): Node {
  return parseSigns(cursor) ? negate(parseProduct(cursor)) : parseProduct(cursor);
}

export function parseSum(cursor: Cursor): Node {
  let node = parseTerm(cursor);
  while (cursor.kind >= Tok.Plus && cursor.kind <= Tok.MinusPlus) {
    const term = parseTerm(cursor);
    // `\mathbb{R} - \{1\}`
    const removesSet = term.kind == Kind.Negate && term.left!.kind == Kind.Set;
    node = removesSet ? binary(Kind.Difference, node, term.left!) : binary(Kind.Add, node, term);
  }
  return node;
}
