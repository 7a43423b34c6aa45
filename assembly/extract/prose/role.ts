/** The part that a word plays in a sentence about an answer. A word may play several, and most play none. */
export const enum Role {
  None = 0,

  // Leading to a value.
  /** Introduces a value: "is", "equals". */
  Copula = 1 << 0,
  /** A verb form that goes on from the word before it, and so does not end a negation: "cannot be". */
  Infinitive = 1 << 1,
  /** A copula that labels, after which a value is likelier than a comment. */
  Colon = 1 << 2,
  /** May stand anywhere between a subject and its value. */
  Filler = 1 << 3,
  /** Calls a value the right one. */
  Approval = 1 << 4,
  /** The word "answer", in any language. */
  Answer = 1 << 5,
  /** Stands for the answer: "it", "the result". */
  Anaphor = 1 << 6,
  /** Starts a phrase between "answer" and its copula: "the answer to part two is". */
  Preposition = 1 << 7,

  // Joining values.
  And = 1 << 8,
  Or = 1 << 9,
  /** Makes a range or an operation of two values: "3 to 5". */
  Range = 1 << 10,
  /** Offers a guess. With `Or`, a further one: "alternatively". */
  Hedge = 1 << 11,

  // Keeping a value from being claimed.
  Negation = 1 << 12,
  /** What follows only bounds the value. With `Preposition`, a box after it may still be the value: "a factor of". */
  Bound = 1 << 13,
  /** "wrong". */
  Rejection = 1 << 14,
  /** Follows a value and changes it. With another role, it leaves a box as it is: "12 more than Sue". */
  Modifier = 1 << 15,
  /** The clause is supposed, doubted or someone else's. */
  Supposition = 1 << 16,
  /** What follows only shows a form. */
  Example = 1 << 17,
  /** A number straight after it is a name: "Figure 3". */
  Label = 1 << 18,

  // Clauses.
  /** Starts a clause of background. */
  Subordinator = 1 << 19,
  Contrast = 1 << 20,
  Condition = 1 << 21,
  /** Shows a condition to be contrary to fact. */
  Irrealis = 1 << 22,
  Consequence = 1 << 23,

  // Whole sentences.
  /** Plans more work. */
  Plan = 1 << 24,
  /** May lead to a better value. */
  Correction = 1 << 25,
  /** Takes back the last value. With `Doubt`, it gives up, however far back the value stands. */
  Retraction = 1 << 26,
  /** The writer does not know. */
  Doubt = 1 << 27,
  /** Only signs off. */
  Pleasantry = 1 << 28,
  /** A comment on an answer, which is not an answer in words. */
  Remark = 1 << 29,

  // Who and what is meant.
  /** "the others", which are not the answer. */
  Other = 1 << 30,
  /** "I", "my". */
  Writer = 1 << 31,
}

export const FURTHER_GUESS = Role.Hedge | Role.Or;
/** With `Doubt`, these leave the value before them open: "or more", "or something else". */
export const OPEN_ENDED = Role.Or | Role.Modifier;
/** "no", which corrects where it stands alone and negates elsewhere. */
export const NO = Role.Negation | Role.Correction;
export const CLAUSE_STARTS = Role.And | Role.Or | Role.Subordinator | Role.Contrast | Role.Condition | Role.Consequence;
/** "can", "needs". */
export const MODAL = Role.Filler | Role.Infinitive;

/** Words with one of these roles say nothing of their own. The others are "plain". */
export const GRAMMAR = ~(
  Role.Preposition |
  Role.Label |
  Role.Irrealis |
  Role.Plan |
  Role.Pleasantry |
  Role.Remark |
  Role.Other |
  Role.Modifier
);

/** Without one of these, no sentence does anything to a box but assert it. */
export const CUES =
  Role.Or |
  Role.Hedge |
  Role.Negation |
  Role.Bound |
  Role.Rejection |
  Role.Supposition |
  Role.Example |
  Role.Condition |
  Role.Correction |
  Role.Retraction;
