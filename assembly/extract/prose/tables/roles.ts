// The part that each word plays in a sentence about an answer. Only ASCII letters match in either case.

import { MODAL, Role } from "../role";
import { Vocabulary } from "../vocabulary";

export const PROSE = new Vocabulary();

function row(role: Role, phrases: string): void {
  PROSE.add(role, phrases);
}

// Leading to a value.
row(
  Role.Copula,
  "is|are|equals|becomes|remains|gives|gives us|yields|leaves|namely|will be|would be|must be|should be|can be",
);
row(Role.Copula, "simplifies to|evaluates to|reduces to|comes to|comes out to|amounts to|results in|corresponds to");
row(Role.Copula, "adds up to|add up to|we get|we obtain|i get|i got|there's|a total of|as our|as my|as the|→|⇒|->|=>");
row(Role.Copula, "ist|lautet|beträgt|est|sont|es|son|sería|é|são|seria|será|è|adalah|yaitu|ni|là|هي|هو|হল|হলো|হচ্ছে|है");
row(Role.Copula, "равно|равен|равна|составляет|будет|это|—|是|为|為|等于|得|有|は|은|는");
row(Role.Copula | Role.Irrealis, "was|were");
row(Role.Copula | Role.Infinitive, "be|being|equal|equal to|get|obtain|give");
row(Role.Copula | Role.Anaphor, "it's|it’s|that's|that’s");
row(Role.Copula | Role.Colon, ":|：|ঃ");
row(Role.Filler, "the|an|will|would|should|seems to|appears to|going to|given by|indeed|still|just|simply");
row(Role.Filler, "approximately|approx|approx.|about|roughly|around|exactly|precisely|only|either|either way|i.e.");
row(
  Role.Filler,
  "probably|likely|most likely|clearly|really|definitely|certainly|obviously|surely|in fact|also|following",
);
row(Role.Filler, "does|do|did|my|our|we|here|now|then|letter|point|interval|set|number|looks like|seems like");
row(Role.Filler, "la|el|le|die|der|das|letra|lettre|yang|sea|soit|应该|应|就|约|选择|选|です|입니다");
row(Role.Approval, "correct|best|right|closest|final|most appropriate|most accurate|only option|only choice");
row(Role.Approval, "correcta|correta|correto|certa|correcte|bonne|richtige|richtig|korrekte|corretta|giusta|finale");
row(Role.Approval, "finais|akhir|benar|tepat|sahihi|đúng|doğru|الصحيحة|الصحيح|النهائية|正确|正確|正しい|正确的|最终");
row(Role.Approval, "सही|সঠিক|tó tọ́|правильный|Правильный|верный|Верный");
row(Role.Anaphor, "it|this|these|result|value|total|count|solution|mine");
row(Role.Anaphor | Role.Approval, "real value|true value|actual value|real result|true result|actual result");
row(Role.Anaphor | Role.Answer, "both|candidates|possibilities|guesses");
row(Role.Preposition, "in|by|using|for|as|of|with|considering|rounded|expressed|based|among|from|at");

// Joining values.
row(Role.And, "and|as well as|und|et|и|和|与|及|و|और|এবং|dan|\\land");
row(
  Role.Or,
  "or|oder|ou|ou bien|o bien|или|或|或者|または|또는|أو|या|অথবা|atau|veya|hoặc|oppure|ya da|bzw|bzw.|and/or|\\lor|\\vee",
);
row(Role.Range, "to|over|through|to the power of|to the power|raised to|raised to the power of|到|至");
row(Role.Hedge, "maybe|perhaps|possibly|potentially|conceivably|arguably|equally|a chance");
row(Role.Hedge, "可能|或许|也许|возможно|может быть|talvez|quizás|quizá|tal vez|peut-être|vielleicht|forse|mungkin");
row(Role.Hedge | Role.Copula, "could be|might be|may be|could well be|might well be|may well be");
const FURTHER_GUESS = Role.Hedge | Role.Or;
row(FURTHER_GUESS, "alternatively|alternative|alternate|otherwise|if not|or else|unless|failing that|give or take");
row(FURTHER_GUESS, "also possible|also correct|also valid|also plausible|also acceptable|also right|also works");
row(
  FURTHER_GUESS,
  "works too|fits too|also fits|equally likely|equally plausible|equally valid|equally possible|just as likely|as likely|another possible|another possibility",
);
row(FURTHER_GUESS, "another candidate|another option|other possibility|second guess|other guess|second choice");
row(FURTHER_GUESS, "backup|fallback|runner-up|also accept|vs|vs.|versus|либо|还是|也可能|也可以|か");
row(FURTHER_GUESS | Role.Copula, "also be|could also be|might also be|may also be|can also be");
row(FURTHER_GUESS | Role.Doubt, "or any|or some|or something|or anything|or another|or whatever|or not|or maybe not");
row(FURTHER_GUESS | Role.Copula, "is possible|is plausible|seems plausible|seems possible|is a possibility");
row(FURTHER_GUESS | Role.Copula, "is a candidate|is an option|works as well|fits as well");
row(FURTHER_GUESS, "could also|might also|may also");

// Keeping a value from being claimed.
row(Role.Negation, "not|never|neither|nor|hardly|rather than|instead of|rule out|rules out|reject|exclude|discard");
row(Role.Negation, "eliminate|nicht|pas|não|non|не|bukan|tidak|không|ليس|ليست|नहीं|不|并非|<s>|<del>|~~|<!--");
row(Role.Negation | Role.Copula, "isn't|isn’t|aren't|wasn't|ain't|不是|不为|不等于|no es|no son");
row(Role.Negation | Role.Infinitive, "cannot|can't|can’t|can not|could not|couldn't|won't|wouldn't|shouldn't");
row(Role.Negation | Role.Infinitive, "does not|doesn't|doesn’t|do not|don't|don’t|did not|didn't");
row(Role.Negation | Role.Reply, "no|nope|нет|Нет");
row(Role.Bound, "greater than|larger than|bigger than|higher than|smaller than|lower than|between");
row(
  Role.Bound,
  "greater than or equal to|less than or equal to|exceeds|exceed|anything but|all but|one of|any of|just over|just under",
);
row(Role.Bound, "is up to|be up to|is under|is over|is above|is below|bounded by|bounded above by|bounded below by");
row(Role.Bound, "至少|至多|大于|小于|不超过|不少于|au moins|al menos|mindestens|höchstens|не менее|не более");
row(Role.Bound | Role.Modifier, "less than|more than|fewer than");
row(Role.Bound | Role.Contrast, "except|other than|apart from");
row(Role.Bound | Role.Preposition, "divisible by|multiple of|factor of|consistent with|close to|almost|nearly|up to");
row(Role.Bound | Role.Preposition, "twice|double|half of|reciprocal of|square of|cube of|opposite of|under");
// After a modal verb, these may give the value asked for: "she needs at least 5".
row(Role.Bound | Role.Infinitive, "at least|at most");
row(MODAL, "can|must|has to|have to|need|needs|require|requires");
row(
  Role.Rejection,
  "wrong|incorrect|invalid|extraneous|mistaken|erroneous|eliminated|ruled out|rejected|least likely|excluded",
);
row(Role.Rejection, "a mistake|an error|a typo|a slip|a trap|a distractor|a decoy|a joke|a lie|nonsense");
row(Role.Rejection, "错误|错了|不对|falsche|falsch|неправильный|Неправильный|неверный|Неверный|неверно|incorrecta");
row(Role.Rejection, "incorreta|incorrecto|errada|errado|faux|fausse|❌|✗|✘");
row(Role.Rejection | Role.Copula, "does not work|doesn't work|fails|is out|is impossible|is not possible");
row(Role.Rejection | Role.Copula, "is not valid|is not true|is not a solution|can't be right|cannot be right");
row(Role.Rejection | Role.Copula | Role.Anaphor, "that's false|that is false|this is false|which is false");
row(
  Role.Modifier | Role.Doubt,
  "or more|or less|or fewer|or greater|or higher|or lower|or above|or below|and above|and up",
);
row(Role.Modifier | Role.Doubt, "or so|or thereabouts|以上");
row(Role.Modifier, "and a half|squared|cubed|factorial|doubled|halved|以下");
row(Role.Modifier | Role.Remark, "times the");
row(Role.Supposition, "whether|suppose|supposing|assume|imagine|pretend|check if|see if|wonder if|know if|sure if");
row(
  Role.Supposition,
  "unlikely|doubt|doubtful|no way|false that|not true that|is not true that|not the case|mistake to|a mistake to|wrong to",
);
row(Role.Supposition, "incorrect to|tempting|tempted|naive|naively|common mistake|common error|mistakenly|wrongly");
row(Role.Supposition, "incorrectly|erroneously|might think|may think|might say|might guess|might expect|some say");
row(Role.Supposition, "people say|people think|students think|claims|claimed|thought|refuse to|deny|假设|不认为");
row(Role.Supposition | Role.Negation, "don't think|do not think|don’t think|don't believe|do not believe");
row(
  Role.Supposition | Role.Negation,
  "not saying|not claiming|not claim|won't say|will not say|wouldn't say|never say",
);
row(Role.Example, "for example|for instance|e.g.|e.g|such as|example:|like this|something like|例如");
row(Role.Label, "step|part|figure|fig.|case|method|problem|question|example|theorem|lemma|page|section|term|table");
row(Role.Label, "chapter|equation|exercise|confidence:|reward|第");

// Clauses.
row(Role.Subordinator, "whether or not|when|since|because|where|while|whereas|given|after|pois|porque|weil|因为");
row(Role.Subordinator | Role.Anaphor, "which|that");
row(Role.Subordinator | Role.Contrast, "although|though");
row(Role.Contrast, "but|however|yet|sondern|aber|pero|mais|но|而是|但|但是");
row(Role.Condition, "if|assuming|provided that|depending on|如果|если");
row(Role.Irrealis, "had");
row(Role.Consequence, "so|therefore|thus|hence|giving|consequently|donc|portanto|por lo tanto|quindi|daher|somit");
row(Role.Consequence, "поэтому|所以|因此|故|则");

// Whole sentences.
row(Role.Plan, "let me|let's|let’s|let us|let|try|trying|next,|next we|next i|we need to|i need to|i will|i'll");
row(Role.Plan, "now we|we now|please provide");
row(Role.Correction, "wait|actually|oops|whoops|oh|correction|corrected|sorry|hmm|hold on|rather|instead|i mean");
row(Role.Correction, "i meant|make that|make it|on reflection|upon reflection|on second thought|on second thoughts");
row(Role.Correction, "recheck|rechecking|edit|update|revised|nein|等等|更正|or rather");
row(Role.Retraction, "scratch that|strike that|ignore that|disregard that|forget that|never mind|just kidding|jk");
row(Role.Retraction | Role.Correction, "wait, no|wait no|no wait|no, wait|actually, no|actually no|oh no");
row(
  Role.Retraction | Role.Correction,
  "my mistake|my bad|i was wrong|i made a mistake|i made an error|i miscounted|i miscalculated",
);
row(Role.Retraction | Role.Correction, "i misread|i forgot|i missed|i changed my mind");
row(Role.Retraction, "-->|</del>|</strike>");
row(Role.Retraction | Role.Negation | Role.Copula, "ではない|ではありません|이 아|가 아|değil|değildir");
const SURRENDER = Role.Retraction | Role.Doubt;
row(SURRENDER, "i give up|i take that back|i take it back|i retract|i withdraw|ignore the above|disregard the above");
row(SURRENDER, "i can't choose|i cannot choose|i can't decide|i cannot decide|i can't pick|i cannot pick");
row(SURRENDER, "i can't solve|i cannot solve|i have no answer");
row(Role.Doubt | Role.Supposition, "not sure|unsure|not certain|don't know|do not know|不确定");
row(Role.Doubt, "no idea|unable|impossible to|insufficient|not enough");
row(Role.Pleasantry, "let me know|would you|do you|can i|shall i|should i|anything else|any other|any questions");
row(
  Role.Pleasantry,
  "i hope|hope this|hope that|hope it|feel free|please let|if you|thank you|thanks|happy to|glad to",
);
row(Role.Pleasantry, "does that|does this|is there|good luck|want me to|need more|need any");
row(Role.Remark, "consistent|reasonable|verified|confirmed|valid|plausible|unique|complete|done|above|below|follows");
row(Role.Remark, "see|shown|unknown|unclear|same|needed|required|expected|satisfied|solved|fine|good|ok|okay");
row(Role.Remark, "confident|squared units|cubed units|不等式|不同");
row(Role.Reply, "yes|true|false|none");
