import { Vocabulary } from "../vocabulary";
import { addEnglish } from "./english";
import { addOtherLanguages } from "./other-languages";

/** The part that each word plays in a sentence about an answer. Only ASCII letters match in either case. */
export const PROSE = new Vocabulary();

addEnglish(PROSE);
addOtherLanguages(PROSE);
