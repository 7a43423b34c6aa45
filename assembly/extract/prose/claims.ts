// Which of its values a sentence states.

import { spend } from "../../budget";
import { skipDigits } from "../../text/walk";
import { PieceKind, Setting } from "./piece";
import { GRAMMAR, Role } from "./role";
import { Footing, Mention, Sentence } from "./sentence";
import { Form } from "./value";

export const enum Strength {
  /** Words, which may be an answer or a comment. */
  Words,
  /** The sentence's only value: "She pays $43." */
  Mentioned,
  /** A copula, a colon or an answer word leads straight to it. */
  Introduced,
}

@unmanaged
export class Claim {
  constructor(
    /** The first value of a list. */
    readonly mention: Mention,
    readonly strength: Strength,
  ) {}
}

function claimOf(mention: Mention | null, strength: Strength): Claim | null {
  if (!mention) return null;
  return new Claim(mention, mention.value.form == Form.Words ? Strength.Words : strength);
}

function isStated(mention: Mention): bool {
  return mention.counts && mention.footing == Footing.Claimed && !mention.isAside;
}

/** The last value that a copula leads to, before any background. */
function introduced(sentence: Sentence, from: i32): Mention | null {
  let chosen: Mention | null = null;
  let since = Role.None;
  for (let index = from; index < sentence.mentions.length; index++) {
    const mention = sentence.mentions.at(index);
    if (mention.counts) since |= mention.gap;
    if (!isStated(mention) || (mention.isBackground && !mention.isApproved) || mention.value.isInWords) continue;
    // "x is 3, so she has 7 apples."
    if (since & Role.Consequence && mention.value.form != Form.Name) chosen = null;
    const goesOn = chosen != null && (mention.isJoined || (since & (Role.Subordinator | Role.Condition)) != 0);
    if (!(mention.isIntroduced || mention.isApproved) || goesOn) continue;
    chosen = mention;
    since = Role.None;
  }
  return chosen;
}

/** The only value of the conclusion; or of several, the only bold one, or an equation that ends the sentence. */
function standingOut(sentence: Sentence, from: i32): Mention | null {
  let last: Mention | null = null;
  let bold: Mention | null = null;
  let count = 0;
  let boldCount = 0;
  for (let index = from; index < sentence.mentions.length; index++) {
    const mention = sentence.mentions.at(index);
    if (mention.counts && mention.gap & Role.Consequence) count = boldCount = 0;
    if (!isStated(mention) || mention.isBackground || mention.value.isInWords) continue;
    if (count && mention.isJoined) continue;
    count++;
    last = mention;
    if (sentence.pieces.at(mention.first).has(Setting.Bold) && boldCount++ == 0) bold = mention;
  }
  if (count <= 1) return count ? last : null;
  if (boldCount == 1) return bold;
  return last!.endsSentence && last!.value.isRelation ? last : null;
}

/** For a main clause with no value: "The time when they meet is 3", "They meet after 3 hours". */
function inBackground(sentence: Sentence, from: i32): Mention | null {
  let chosen: Mention | null = null;
  for (let index = from, count = 0; index < sentence.mentions.length; index++) {
    const mention = sentence.mentions.at(index);
    if (!isStated(mention) || mention.value.isInWords) continue;
    if (!mention.isBackground) return null;
    if (mention.isJoined || mention.value.form == Form.Name) continue;
    // "The first prime after 89" only describes a value.
    const isLandmark =
      mention.endsSentence && skipDigits(mention.value.text.start, mention.value.end) == mention.value.end;
    chosen = (count++ == 0 && !isLandmark) || mention.isIntroduced ? mention : null;
  }
  return sentence.roles & Role.Condition ? null : chosen;
}

/** The words after the last copula, or a sentence that is only a word or two. */
function inWords(sentence: Sentence, from: i32): Mention | null {
  let chosen: Mention | null = null;
  for (let index = from; index < sentence.mentions.length; index++) {
    const mention = sentence.mentions.at(index);
    const form = mention.value.form;
    if (mention.first == 0 && (form == Form.Reply || (form == Form.Words && mention.endsSentence))) return mention;
    if (!mention.value.isInWords) {
      if (mention.counts) return null;
    } else if (mention.counts && !mention.isJoined && (!chosen || !mention.isBackground))
      chosen = isStated(mention) ? mention : null;
  }
  return chosen;
}

/** What a sentence states, from its mention `from` on. */
export function claimIn(sentence: Sentence, from: i32 = 0): Claim | null {
  if (!spend(sentence.mentions.length - from)) return null;
  const stated = introduced(sentence, from);
  if (stated) return claimOf(stated, Strength.Introduced);
  let mentioned = standingOut(sentence, from);
  if (!mentioned) mentioned = inBackground(sentence, from);
  // "Having 5 apples is not enough."
  const isDenied =
    (sentence.trailing & (Role.Negation | Role.Rejection)) != 0 && (sentence.trailing & Role.Copula) != 0;
  if (mentioned) return isDenied ? null : claimOf(mentioned, Strength.Mentioned);
  return claimOf(inWords(sentence, from), Strength.Mentioned);
}

/** Whether no plain word stands among the pieces from `piece` up to the mention. */
function followsDirectly(mention: Mention, piece: i32): bool {
  const pieces = mention.sentence.pieces;
  while (piece < mention.first && (pieces.at(piece).role & GRAMMAR || pieces.at(piece).kind >= PieceKind.Comma))
    piece++;
  return piece == mention.first;
}

/** What the pieces from `piece` on state, where an answer word leads to them. */
export function claimAfter(sentence: Sentence, piece: i32): Claim | null {
  const from = sentence.indexOfMention(piece);
  if (from == sentence.mentions.length) return null;
  const mention = sentence.mentions.at(from);
  const isLedTo = !mention.isSubject && (mention.counts || mention.endsClause) && followsDirectly(mention, piece);
  if (!isLedTo || mention.footing != Footing.Claimed) return claimIn(sentence, from);
  // "The answer is therefore clear, namely 5."
  const claim = mention.value.form == Form.Words ? claimIn(sentence, from) : null;
  return claim ? claim : claimOf(mention, Strength.Introduced);
}
