// A further question that the response poses in passing, and then answers.

import { findLastPair } from "../../scan/pair";
import { Char } from "../../text/chars";
import { Span } from "../../text/span";
import { stepBack } from "../../text/walk";
import { Role } from "../prose/role";
import { Vocabulary } from "../prose/vocabulary";

/** How far before its answer the words that announce such a question may stand. */
const DIGRESSION_BYTES: usize = 300;

const ANNOUNCEMENTS = new Vocabulary();
ANNOUNCEMENTS.addEach(
  Role.Example,
  "another|unrelated|different|similar|easier|harder|bonus|extra|next|practice",
  "question|problem|puzzle|exercise|one to",
);
ANNOUNCEMENTS.add(Role.Example, "for fun|for practice|by the way|bonus:|follow-up");

export function isInDigression(text: Span, at: usize): bool {
  const start = stepBack(text.start, at, DIGRESSION_BYTES);
  const question = findLastPair(start, at, Char.Question, Char.Question, 0);
  return question != 0 && ANNOUNCEMENTS.findCue(new Span(start, question), Role.Example) != 0;
}
