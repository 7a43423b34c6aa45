import { FURTHER_GUESS, Role } from "../role";
import { Vocabulary } from "../vocabulary";

/** By role, in the order of english.ts. No word here may be an English one, or a usual name in a formula. */
export function addOtherLanguages(words: Vocabulary): void {
  words.add(Role.Copula, "ist|lautet|beträgt|est|sont|es|son|sería|é|são|seria|será|è|adalah|yaitu|ni|là|هي|هو|হল");
  words.add(Role.Copula, "হলো|হচ্ছে|है|равно|равен|равна|составляет|будет|—|是|为|為|等于|得|有|は|은|는");
  words.add(Role.Copula | Role.Anaphor, "это|Это|c'est");
  words.add(Role.Filler, "la|el|le|die|der|das|letra|lettre|yang|sea|soit|strictement|应该|应|就|约|选择|选|です");
  words.add(Role.Filler, "입니다");
  words.add(Role.Approval, "correcta|correta|correto|certa|correcte|bonne|richtige|richtig|korrekte|corretta|giusta");
  words.add(Role.Approval, "finale|finais|akhir|benar|tepat|sahihi|đúng|doğru|الصحيحة|الصحيح|النهائية|正确|正確");
  words.add(Role.Approval, "正しい|正确的|最终|सही|সঠিক|tó tọ́|правильный|Правильный|верный|Верный");
  words.add(Role.Anaphor, "eso|esto|esa|isso|isto|essa|cela|ça|dies|questo|这|那");
  words.add(Role.Other, "其他|其余|以上都|demais|outras|otras|autres|anderen|altre|остальные|другие|diğer");
  words.add(Role.And, "und|et|и|和|与|及|و|और|এবং|dan");
  words.add(Role.Or, "oder|ou|ou bien|o bien|или|或|或者|または|또는|أو|या|অথবা|atau|veya|hoặc|oppure|ya da|bzw");
  words.add(Role.Or, "bzw.");
  words.add(Role.Range, "到|至");
  words.add(Role.Hedge, "可能|或许|也许|возможно|может быть|talvez|quizás|quizá|tal vez|peut-être|vielleicht|forse");
  words.add(Role.Hedge, "mungkin");
  words.add(FURTHER_GUESS, "либо|还是|也可能|也可以|か");
  words.add(FURTHER_GUESS | Role.Copula, "es igual de probable|también es posible|est aussi possible");
  words.add(FURTHER_GUESS | Role.Copula, "ist auch möglich|também é possível|тоже возможно|也对|也同样可能|也有可能");
  words.add(Role.Negation, "nicht|kein|keine|keinen|keinesfalls|auf keinen fall|pas|jamais|não|nunca|non|не|bukan");
  words.add(Role.Negation, "tidak|không|ليس|ليست|नहीं|不|并非|不可能");
  words.add(Role.Negation | Role.Copula, "不是|不为|不等于|no es|no son");
  words.add(Role.Negation | Role.Correction, "нет|Нет|nein");
  words.add(Role.Bound, "至少|至多|大于|小于|不超过|不少于|au moins|au plus|supérieur à|inférieur à|plus de");
  words.add(Role.Bound, "moins de|al menos|mayor que|menor que|más de|menos de|maior que|pelo menos|mindestens");
  words.add(Role.Bound, "höchstens|größer als|kleiner als|mehr als|не менее|не более|больше|меньше");
  words.add(Role.Rejection, "错误|错了|不对|falsche|falsch|неправильный|Неправильный|неверный|Неверный|неверно");
  words.add(Role.Rejection, "incorrecta|incorreta|incorrecto|falsa|errada|errado|faux|fausse|se trompe|sbagliata");
  words.add(Role.Rejection, "salah|keliru|yanlış|間違い|틀렸");
  words.add(Role.Rejection | Role.Copula, "est à exclure|scheidet aus|не подходит|ليست صحيحة|ليس صحيحا|si sahihi");
  words.add(Role.Modifier | Role.Doubt, "以上");
  words.add(Role.Modifier, "以下");
  words.add(Role.Supposition, "假设|不认为|有人认为|有人说|dice que|diz que|dit que|prétend|behauptet|говорит");
  words.add(Role.Supposition, "утверждает|误以为|以为|un error decir|um erro dizer|pourrait croire");
  words.add(Role.Supposition | Role.Doubt, "不确定");
  words.add(Role.Example, "例如|por ejemplo|por exemplo|par exemple|zum beispiel|например");
  words.add(Role.Label, "第");
  words.add(Role.Subordinator, "pois|porque|weil|因为");
  words.add(Role.Contrast, "sondern|aber|pero|aunque|mais|mas|но|而是|但|但是");
  words.add(Role.Condition, "如果|если|Если|wenn");
  words.add(Role.Condition | Role.Irrealis, "fosse|fuera|était|wäre");
  words.add(Role.Consequence, "donc|portanto|por lo tanto|quindi|daher|somit|поэтому|所以|因此|故|则");
  words.add(Role.Correction, "等等|更正|抱歉|perdón|perdão|na verdade|en realidad|en fait|moment");
  words.add(Role.Correction, "entschuldigung|стоп|Стоп|xin lỗi|いや|아니");
  words.add(Role.Retraction | Role.Correction, "我错了|我算错了|me equivoqué|errei|me enganei|je me suis trompé");
  words.add(Role.Retraction | Role.Correction, "ich habe mich geirrt|я ошибся|Я ошибся|ho sbagliato|tôi nhầm");
  words.add(
    Role.Retraction,
    "retiro|desconsidere|oubliez|vergiss|забудьте|收回|撤回|请忽略|说错了|nehme ich zurück|tarik kembali|と思いましたが",
  );
  // These deny what stands before them.
  words.add(Role.Retraction | Role.Negation | Role.Copula, "ではない|ではありません|이 아|가 아|değil|değildir");
  // These hold a "not" that negates nothing.
  words.add(Role.Remark, "不等式|不同");
}
