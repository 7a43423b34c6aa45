// The words that announce an answer. A new language is one row.

import { MarkerSet } from "../marker-set";
import { Role } from "../role";
import { PROSE } from "./roles";

export const enum Marker {
  None,
  Box,
  ClosingTag,
  Hashes,
  Answer,
  Option,
}

function markers(): MarkerSet {
  return new MarkerSet()
    .add("boxed|fbox|framebox|begin_of_box", Marker.Box)
    .add("</answer>|</final_answer>", Marker.ClosingTag)
    .add("####", Marker.Hashes);
}

export const MATH_MARKERS = markers();
export const ENGLISH_CHOICE_MARKERS = markers();
export const MULTILINGUAL_CHOICE_MARKERS = markers();

export const LABELLING = Role.Answer | Role.Copula | Role.Colon;

/**
 * `answers` need a colon or a verb after them, and `labels` do not. `options` announce a choice when a word such as
 * "correct" stands by them. Only ASCII letters match in either case, so other capitals are listed.
 */
function language(answers: string, options: string, labels: string = ""): void {
  PROSE.add(Role.Answer, answers);
  PROSE.add(LABELLING, labels);
  PROSE.add(Role.Filler, options);
  MATH_MARKERS.add(answers, Marker.Answer).add(labels, Marker.Answer);
  MULTILINGUAL_CHOICE_MARKERS.add(answers, Marker.Answer).add(labels, Marker.Answer).add(options, Marker.Option);
}

const ENGLISH_ANSWERS = "answer|answers";
const ENGLISH_OPTIONS = "option|options|choice|choices";
const ENGLISH_LABELS = "ans:|ans.";

ENGLISH_CHOICE_MARKERS.add(ENGLISH_ANSWERS, Marker.Answer)
  .add(ENGLISH_LABELS, Marker.Answer)
  .add(ENGLISH_OPTIONS, Marker.Option);

language(ENGLISH_ANSWERS, ENGLISH_OPTIONS, ENGLISH_LABELS);
language("الإجابة|الاجابة|إجابة|الجواب", "الخيار"); // Arabic
language("", "বিকল্প", "উত্তর|উত্তরঃ"); // Bengali puts its verb last
language("答案", "选项|選項", "答：|答:|解答：|【答案】|故选|故選|应选|答案选|所以选|因此选|本题选"); // Chinese
language("réponse|RÉPONSE|reponse", "choix"); // French
language("antwort", "auswahl"); // German
language("", "विकल्प", "उत्तर|जवाब"); // Hindi puts its verb last
language("jawaban|jawabannya|jawab", "pilihan"); // Indonesian
language("risposta", "opzione"); // Italian
language("答え|正解|解答|回答", "選択肢"); // Japanese
language("정답|답변", "", "답:|답 :|답은"); // Korean
language("resposta|gabarito", "alternativa|opção"); // Portuguese
language("Ответ|ответ|ОТВЕТ", "вариант|Вариант"); // Russian
language("respuesta", "opción"); // Spanish
language("jibu", "chaguo"); // Swahili
language("", "seçenek", "cevap|yanıt"); // Turkish puts its verb last
language("Đáp án|đáp án|Đáp số|đáp số|trả lời", ""); // Vietnamese
language("Ìdáhùn|ìdáhùn|Idáhùn|idahun", "àṣàyàn"); // Yoruba
