import { FURTHER_GUESS, MODAL, Role } from "../role";
import { Vocabulary } from "../vocabulary";

/** What leads to a value. */
function addLeads(words: Vocabulary): void {
  words.add(Role.Copula, "is|are|equals|becomes|remains|gives|gives us|yields|leaves|namely|will be|would be");
  words.add(Role.Copula, "must be|should be|can be|should read|simplifies to|evaluates to|reduces to|comes to");
  words.add(Role.Copula, "comes out to|amounts to|results in|corresponds to|adds up to|add up to|we get|we obtain");
  words.add(Role.Copula, "i get|i got|there's|a total of|as our|as my|as the|→|⇒|->|=>");
  words.add(Role.Copula | Role.Irrealis, "was|were|would have been");
  words.add(Role.Copula | Role.Infinitive, "be|being|equal|equal to|get|obtain|give");
  words.add(Role.Copula | Role.Anaphor, "it's|it’s|that's|that’s");
  words.add(Role.Copula | Role.Colon, ":|：|ঃ");
  words.add(Role.Filler, "the|an|will|would|should|seems to|appears to|going to|given by|indeed|still|just|simply");
  words.add(Role.Filler, "merely|approximately|approx|approx.|about|roughly|around|exactly|precisely|strictly|only");
  words.add(Role.Filler, "either|either way|i.e.|probably|likely|most likely|clearly|really|definitely|certainly");
  words.add(Role.Filler, "obviously|surely|in fact|also|following|does|do|did|have|our|we|here|now|then|letter");
  words.add(Role.Filler, "point|interval|set|number|looks like|seems like|no doubt|without a doubt|undoubtedly");
  words.add(Role.Filler | Role.Writer, "my|i'm|i’m|i am|i was|i've|i'd");
  words.add(MODAL, "can|must|has to|have to|need|needs|require|requires");
  words.add(Role.Approval, "correct|best|right|closest|final|most appropriate|most accurate|only option|only choice");
  words.add(Role.Anaphor, "it|its|this|these|result|value|total|count|solution|mine|the above|the latter|the former");
  words.add(Role.Anaphor | Role.Approval, "real value|true value|actual value|real result|true result|actual result");
  words.add(Role.Anaphor | Role.Answer, "both|candidates|possibilities|guesses");
  words.add(Role.Other, "other|others|rest|remaining|any|anything|nothing|none|every|else|smaller|larger");
  words.add(Role.Other, "alternatives");
  words.addEach(Role.Other | Role.Correction, "first|earlier|initial|previous", "approach|attempt|method|try");
  words.add(Role.Preposition, "in|by|using|for|as|of|with|considering|rounded|expressed|based|among|from|at");
}

/** What stands between two values. */
function addJoints(words: Vocabulary): void {
  words.add(Role.And, "and|as well as|along with|together with|\\land");
  words.add(Role.Or, "or|and/or|\\lor|\\vee");
  words.add(Role.Range, "to|over|through|to the power of|to the power|raised to|raised to the power of");
  words.add(Role.Hedge, "maybe|perhaps|possibly|potentially|conceivably|arguably|equally|a chance");
  words.add(Role.Hedge | Role.Copula, "could be|might be|may be|could well be|might well be|may well be|chance it's");
  words.add(Role.Hedge | Role.Copula, "chance it is");
  words.add(FURTHER_GUESS, "alternatively|alternative|alternate|otherwise|if not|or else|unless|failing that");
  words.add(FURTHER_GUESS, "give or take|then again|also possible|also correct|also valid|also plausible");
  words.add(FURTHER_GUESS, "also acceptable|also right|also works|also fits|works too|fits too|another possible");
  words.add(FURTHER_GUESS, "another possibility|another candidate|another option|other possibility|second guess");
  words.add(FURTHER_GUESS, "other guess|second choice|backup|fallback|runner-up|also accept|vs|vs.|versus");
  words.add(FURTHER_GUESS, "could also|might also|may also");
  words.add(FURTHER_GUESS | Role.Copula, "also be|could also be|might also be|may also be|can also be|is possible");
  words.add(FURTHER_GUESS | Role.Copula, "is plausible|seems plausible|seems possible|is a possibility");
  words.add(FURTHER_GUESS | Role.Copula, "is a candidate|is an option|works as well|fits as well");
  words.add(FURTHER_GUESS | Role.Doubt, "or any|or some|or something|or anything|or another|or whatever|or not");
  words.add(FURTHER_GUESS | Role.Doubt, "or maybe not|or one of|or the other way|or the reverse|or vice versa");
  words.add(FURTHER_GUESS, "in contention|shortlist|equally good");
  words.addEach(
    FURTHER_GUESS | Role.Copula,
    "is equally|is as|is just as|is every bit as",
    "likely|plausible|valid|possible|good",
  );
}

/** What denies a value, bounds it or changes it. */
function addDenials(words: Vocabulary): void {
  words.add(Role.Negation, "not|never|neither|nor|hardly|no longer|rather than|instead of|avoid|rule out|rules out");
  words.add(Role.Negation, "reject|exclude|discard|eliminate|differs from|different from|<s>|<del>|~~|<!--");
  words.add(Role.Negation | Role.Supposition, "by no means|in no way|under no circumstances");
  words.add(Role.Negation | Role.Copula, "isn't|isn’t|aren't|wasn't|ain't");
  words.add(Role.Negation | Role.Infinitive, "cannot|can't|can’t|can not|could not|couldn't|won't|wouldn't");
  words.add(Role.Negation | Role.Infinitive, "shouldn't|does not|doesn't|doesn’t|do not|don't|don’t|did not|didn't");
  words.add(Role.Negation | Role.Infinitive, "haven't|hasn't|unable to|no way to");
  words.add(Role.Negation | Role.Correction, "no|nope");
  words.add(Role.Bound, "greater than|larger than|bigger than|higher than|smaller than|lower than");
  words.add(Role.Bound, "greater than or equal to|less than or equal to|between|exceeds|exceed|anything but|all but");
  words.add(Role.Bound, "one of|any of|just over|just under|well over|well under|well above|well below|upwards of");
  words.add(Role.Bound, "short of|in excess of|at the very most|at the very least|at the most|at best|is up to");
  words.add(Role.Bound, "be up to|is under|is over|is above|is below|bounded by|bounded above by|bounded below by");
  words.add(
    Role.Bound,
    "upper bound of|an upper bound of|lower bound of|a lower bound of|complement of|perpendicular to|parallel to|right after",
  );
  words.add(Role.Bound, "just after|right before|just before|up through");
  words.add(Role.Bound, "everything outside|anything outside");
  words.addEach(
    Role.Bound,
    "the reciprocal|the inverse|the negative|the negation|the derivative|the integral|the transpose",
    "of",
  );
  words.add(Role.Bound | Role.Preposition, "digits of|digit of|digit as|remainder as|divisor of|north of|south of");
  words.add(Role.Bound | Role.Preposition, "on the order of|of the order of|off of|away from|one after|one before");
  words.add(Role.Bound | Role.Modifier, "less than|more than|fewer than");
  words.add(Role.Bound | Role.Contrast, "except|other than|apart from");
  words.add(Role.Bound | Role.Preposition, "divisible by|multiple of|factor of|consistent with|close to|almost");
  words.add(Role.Bound | Role.Preposition, "nearly|up to|twice|double|half of|reciprocal of|square of|cube of");
  words.add(Role.Bound | Role.Preposition, "opposite of|under");
  // After a modal verb, these may give the value asked for: "she needs at least 5".
  words.add(Role.Bound | Role.Infinitive, "at least|at most");
  words.add(Role.Rejection, "wrong|incorrect|invalid|untrue|extraneous|mistaken|erroneous|flawed|broken|bogus|worst");
  words.add(Role.Rejection, "eliminated|ruled out|rejected|excluded|discarded|crossed off|crossed out|least likely");
  words.add(Role.Rejection, "too small|too large|too big|too high|too low|violates|contradicts|contradiction");
  words.add(Role.Rejection, "a mistake|an error|a slip|a misprint|a trap|the trap|a distractor|a decoy|a joke|a lie");
  words.add(
    Role.Rejection,
    "a red herring|an overestimate|an underestimate|overestimate|underestimate|refutes|refuted|disproved",
  );
  words.add(Role.Rejection, "least plausible|should be dropped");
  words.add(Role.Rejection, "distractors|decoys|traps|nonsense|a lower bound|an upper bound|❌|✗|✘");
  words.add(Role.Rejection | Role.Copula, "does not work|doesn't work|fails|is out|is impossible|is not possible");
  words.add(Role.Rejection | Role.Copula, "is not valid|is not true|is not the case|is not a solution");
  words.add(Role.Rejection | Role.Copula, "can't be right|cannot be right|can't be true|cannot be true");
  words.add(Role.Rejection | Role.Copula | Role.Anaphor, "that's false|that is false|this is false|which is false");
  words.add(Role.Modifier | Role.Doubt, "or more|or less|or fewer|or greater|or higher|or lower|or above|or below");
  words.add(Role.Modifier | Role.Doubt, "and above|and up|or so|or thereabouts");
  words.add(Role.Modifier, "and a half|squared|cubed|factorial|doubled|halved|minus the|plus the|minus some");
  words.add(Role.Modifier, "plus some|plus another|minus another|divided by the|multiplied by the");
  words.add(Role.Modifier | Role.Remark, "times the");
}

/** What keeps a value from being the writer's claim. */
function addSuppositions(words: Vocabulary): void {
  words.add(Role.Supposition, "whether|suppose|supposing|assume|imagine|pretend|check if|see if|wonder if|know if");
  words.add(Role.Supposition, "sure if|unlikely|doubt|doubtful|no way|false that|untrue that|not true that");
  words.add(Role.Supposition, "is not true that|not the case that|is not the case that|mistake to|a mistake to");
  words.add(Role.Supposition, "wrong to|incorrect to|refuse to|deny|all i know");
  // Someone else's value, or an earlier one.
  words.add(Role.Supposition, "says|said|claims|claimed|the claim that|insists|thinks|thought|believes|believed");
  words.add(Role.Supposition, "wrote|told|allegedly|supposedly|reportedly|some say|some think|might think|may think");
  words.add(Role.Supposition, "might say|might guess|might expect|might get|would say that|tempting|tempted|naive");
  words.add(Role.Supposition, "naively|misconception|common mistake|common error|error would|mistake would");
  words.add(Role.Supposition, "mistakenly|wrongly|incorrectly|erroneously|someone who|anyone who|those who");
  words.add(Role.Supposition, "many students|most students|some students|students often|people often|many people");
  words.add(Role.Supposition, "most people|test-takers|student's|classmate|chatbot|websites|answer key|my earlier");
  words.add(Role.Supposition, "my previous|my old|previous question|previous problem|for comparison,");
  words.add(Role.Supposition | Role.Negation, "don't think|do not think|don’t think|don't believe|do not believe");
  words.add(Role.Supposition | Role.Negation, "not saying|not claiming|not claim|won't say|will not say");
  words.add(Role.Supposition | Role.Negation, "wouldn't say|never say");
  words.add(Role.Supposition | Role.Doubt, "not sure|unsure|not certain|not entirely sure|not completely sure");
  words.add(Role.Supposition | Role.Doubt, "not 100%|can't be sure|cannot be sure|can't be certain|don't know");
  words.add(Role.Supposition | Role.Doubt, "do not know");
  // "The number of voters who said no" reports nothing.
  words.addEach(Role.Remark, "who", "says|said|claims|claimed|thinks|thought|believes|believed|wrote|told");
  words.add(Role.Copula, "wrote is|wrote was");
  words.add(Role.Remark, "wrote down|thought of");
  words.add(Role.Supposition, "test takers|my friend chose|my friend picked|could think|pitfall|the distractor");
  words.add(Role.Supposition, "intermediate result:|i originally had|let's test|let us test");
  words.add(Role.Supposition, "as a bonus,|fun fact|my modified problem|previous answer:|is false that");
  words.add(Role.Example, "for example|for instance|e.g.|e.g|such as|example:|like this|something like");
  words.add(Role.Example, "schema looks like|format looks like");
  words.add(Role.Label, "step|part|figure|fig.|case|method|problem|question|example|theorem|lemma|page|section|term");
  words.add(Role.Label, "table|chapter|equation|exercise|confidence:|confidence level is|reward");
}

/** What starts a clause. */
function addClauses(words: Vocabulary): void {
  words.add(Role.Subordinator, "whether or not|even though|when|since|because|where|while|whereas|given|after");
  words.add(Role.Subordinator | Role.Anaphor, "which|that");
  words.add(Role.Subordinator | Role.Contrast, "although|though");
  words.add(Role.Contrast, "but|however|yet");
  words.add(Role.Condition, "if|assuming|provided that|depending on");
  words.add(Role.Irrealis, "had");
  words.add(Role.Consequence, "so|therefore|thus|hence|giving|consequently");
}

/** What bears on a whole sentence. */
function addVerdicts(words: Vocabulary): void {
  words.add(Role.Plan, "let me|let's|let’s|let us|let|try|trying|next,|next we|next i|we need to|i need to|i will");
  words.add(Role.Plan, "i'll|now we|we now|please provide");
  words.add(Role.Correction, "wait|actually|oops|whoops|oh|correction|corrected|typo|sorry|hmm|hold on|rather");
  words.add(Role.Correction, "instead|i mean|i meant|make that|make it|on reflection|upon reflection");
  words.add(Role.Correction, "on second thought|on second thoughts|recheck|rechecking|edit|update|updated|revised");
  words.add(Role.Correction | Role.Copula, "switching to|switch to|changing to|change it to|change that to");
  words.add(Role.Retraction, "scratch that|strike that|ignore that|ignore it|disregard|forget that|forget it");
  words.add(Role.Retraction, "forget what|never mind|just kidding|jk|retracted|withdrawn|i disagree|not my");
  words.add(Role.Retraction, "obviously not|of course not|not really|something smaller|something larger");
  words.add(Role.Retraction, "something else|a lot smaller|a lot larger|whichever|only one of which");
  words.add(Role.Retraction, "only one of them|-->|</del>|</strike>");
  words.add(Role.Retraction | Role.Correction, "my mistake|my bad|i was wrong|i made a mistake|i made an error");
  words.add(Role.Retraction | Role.Correction, "i miscounted|i miscalculated|i misread|i forgot|i missed");
  words.add(Role.Retraction | Role.Correction, "changed my mind|start over|i left out");
  words.add(Role.Retraction, "flip the sign|should be reversed|strike my|this still has to|we still need to");
  words.add(Role.Retraction | Role.Doubt, "take your pick|submitting both|one of these is right|one of them is right");
  words.add(Role.Retraction | Role.Doubt, "i give up|i take that back|i take it back|i retract|i withdraw");
  words.add(Role.Retraction | Role.Doubt, "ignore the above|i have no answer|i have no opinion|ran out of time");
  words.add(Role.Retraction | Role.Doubt, "don't know which|do not know which");
  words.add(Role.Doubt, "no idea|impossible to|insufficient|not enough");
  words.add(Role.Pleasantry, "let me know|would you|do you|can i|shall i|should i|anything else|any other");
  words.add(Role.Pleasantry, "any questions|i hope|hope this|hope that|hope it|feel free|please let|if you");
  words.add(Role.Pleasantry, "thank you|thanks|happy to|glad to|does that|does this|is there|good luck|want me to");
  words.add(Role.Pleasantry, "need more|need any|:)|:-)");
  words.add(Role.Remark, "consistent|reasonable|verified|confirmed|valid|plausible|unique|complete|done|above|below");
  words.add(Role.Remark, "follows|see|shown|unknown|unclear|same|needed|required|expected|satisfied|solved|fine");
  words.add(Role.Remark, "good|ok|okay|confident|squared units|cubed units|how many");
  words.addEach(Role.Retraction | Role.Doubt, "i can't|i cannot|i could not|i couldn't", "choose|decide|pick|solve");
}

export function addEnglish(words: Vocabulary): void {
  addLeads(words);
  addJoints(words);
  addDenials(words);
  addSuppositions(words);
  addClauses(words);
  addVerdicts(words);
}
