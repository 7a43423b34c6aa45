// Text that is all answer, as in a tag or a JSON string.

import { Rule } from "../../outcome";
import { Span } from "../../text/span";
import { claimAfter, Strength } from "../prose/claims";
import { Passage } from "../prose/passage";
import { PieceKind } from "../prose/piece";
import { Sentence } from "../prose/sentence";
import { Form, Value } from "../prose/value";
import { Candidate, candidateOf } from "./candidate";

export function wholeText(text: Span): Candidate | null {
  return text.length ? new Candidate(Rule.Statement, new Value(Form.Bare, text), null, text.end) : null;
}

function holdsWord(sentence: Sentence): bool {
  for (let index = 0; index < sentence.pieces.length; index++) {
    const kind = sentence.pieces.at(index).kind;
    if (kind == PieceKind.Word || kind == PieceKind.Block) return true;
  }
  return false;
}

/** The value that the text starts with: "5, since 2 + 3 is 5", "Yes, it converges" or "B. The liver". */
export function openingValue(passage: Passage): Candidate | null {
  const text = passage.text;
  const sentence = text.length ? passage.sentenceAt(text.start) : null;
  if (!sentence) return null;
  const readsMath = passage.reader.readsMath;
  let worded: Sentence | null = sentence;
  while (readsMath && worded && !holdsWord(worded)) worded = passage.after(worded);
  if (!worded) return wholeText(text);
  const claim = sentence.pieces.length ? claimAfter(sentence, 0) : null;
  if (!claim || claim.strength != Strength.Introduced || claim.mention.index > 0 || claim.mention.gapWords > 0)
    return null;
  // "2 and 3 are prime. So there are 2." is work.
  const mayBeWork =
    readsMath && sentence.end < text.end && !claim.mention.endsSentence && claim.mention.value.form != Form.Reply;
  return mayBeWork ? null : candidateOf(Rule.Statement, claim.mention);
}
