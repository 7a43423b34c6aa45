import { exceedLimit, isOverLimit, Limit, MAX_ANSWER_BYTES, MAX_JOINED_PARTS } from "../budget";
import { Side } from "../notation/side";
import { tokenize } from "../notation/lexer";
import { ELLIPSIS } from "../notation/tables/symbols";
import { Bracket, Tok, Token } from "../notation/token";
import { Rule } from "../outcome";
import { byteAt, isDigit } from "../text/chars";
import { Span } from "../text/span";
import { indexOf } from "../text/walk";
import { Writer } from "../text/writer";
import { PLACEHOLDERS } from "./tables/prose";

/** An answer as found in a response: one span, or several that count as one list. */
@unmanaged
export class Found {
  /** The parts, joined. */
  text: Span;
  /** From the first part to the last, in the response. */
  extent: Span;
  partCount: i32 = 1;

  constructor(
    public rule: Rule,
    span: Span,
  ) {
    this.text = this.extent = span;
  }

  /** This answer followed by `later`; `isAlternative` if the response offers them as a choice. */
  join(later: Found, isAlternative: bool): Found {
    if (this.partCount + later.partCount > MAX_JOINED_PARTS || this.text.length + later.text.length > MAX_ANSWER_BYTES)
      exceedLimit(Limit.Parts);
    if (isOverLimit()) return later;
    const text = new Writer()
      .span(this.text)
      .text(isAlternative ? " or " : ", ")
      .span(later.text);
    const joined = new Found(
      later.rule == Rule.Box ? Rule.Boxes : later.rule,
      new Span(this.extent.start, later.extent.end),
    );
    joined.text = text.toSpan();
    joined.partCount = this.partCount + later.partCount;
    return joined;
  }
}

/** Whether it is empty, or a format example such as "your answer" or "...". */
export function isPlaceholder(text: Span): bool {
  if (!text.length) return true;
  for (let at = text.start; at < text.end; at++) if (isDigit(byteAt(at))) return false;
  const tokens = tokenize(text).tokens;
  for (let index = 0; index < tokens.length - 1; index++) {
    const token = tokens.at(index);
    if (token.kind == Tok.Word ? !PLACEHOLDERS.find(token.text) : !isMerePunctuation(token)) return false;
  }
  // A lone `>` answers a comparison.
  return tokens.length != 2 || tokens.at(0).kind != Tok.Relation;
}

function isMerePunctuation(token: Token): bool {
  if (token.kind == Tok.Unknown) return token.id == ELLIPSIS;
  if (token.kind == Tok.Open || token.kind == Tok.Close) return token.id != Bracket.Curly;
  return (
    token.kind == Tok.Relation || token.kind == Tok.Underscore || token.kind == Tok.Times || token.kind == Tok.Colon
  );
}

export function showsFactorial(gold: Side | null): bool {
  return (
    gold != null && indexOf(gold.text.start, gold.text.end, "!") != 0 && !indexOf(gold.text.start, gold.text.end, "\\!")
  );
}
