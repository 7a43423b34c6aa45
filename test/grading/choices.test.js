import { responses } from "./tables.js";

const ENGLISH = String.raw`
  Answer: C                                            ✓  (C)
  Answer: (c)                                          ✓  c
  Answer: Z                                            ✓  Z
  Answer: I                                            ✓  I
  **Answer**: $\textbf{(B)}$                           ✓  B
  ## Final Answer⏎⏎**B**                               ✓  B
  <answer>B</answer>                                   ✓  B
  Answer: \boxed{B}                                    ✓  B
  The best choice is option D.                         ✓  D
  The answer is A because it is heavier.               ✓  A
  Answer: B, I think.                                  ✓  B
  Answer: (D) A and B                                  ✓  D
  Answer: D) Both (A) and (B)                          ✓  D
  The answer is (A), since (B) is wrong.               ✓  A
  It stores glycogen.⏎⏎D: the liver                    ✓  D
  C                                                    ✓  C
  Answer: A⏎On reflection:⏎B                           ✓  B
  Answer: B and D                                      ✓  DB
  Answer: B or D                                       ✗  BD
  Answer: B/D                                          ✗  B
  Answer: B D                                          ✗  B
  Answer: B (or maybe C)                               ✗  B
  Answer: B, but it could also be C.                   ✗  B
  Answer: A) iron or B) zinc                           ✗  A
  Answer: A. iron B. zinc C. tin                       ✗  A
  Answer:⏎A) iron⏎B) zinc                              ✗  A
  Answer:⏎A) iron⏎B) zinc                              ✗  B
  Options:⏎A. iron⏎B. zinc⏎C. tin                      ✗  C
  The answer is A. Alternatively, the answer could be B.  ✗  B
  \boxed{A} or \boxed{B}                               ✗  B
  Answer: DNA                                          ∅  D
  Answer: B-cells                                      ∅  B
  Answer: C = 5                                        ∅  C
  Answer: I'm unsure                                   ∅  I
  Answer: $LETTER                                      ∅  L
  Answer: A is wrong.                                  ∅  A
  The wrong answer is A.                               ∅  A
  Option A is a distractor.                            ∅  A
`;

responses("English", ENGLISH, { verifier_type: "english_multichoice" });
responses("English among other languages", ENGLISH, { verifier_type: "multilingual_multichoice" });
responses("other languages under the English verifier", "Respuesta: B, seguro ∅ B", {
  verifier_type: "english_multichoice",
});

responses(
  "other languages",
  String.raw`
  الإجابة الصحيحة هي ب                      ✓  B
  উত্তর: গ                                  ✓  C
  उत्तर: ख                                  ✓  B
  【答案】（Ｂ）                            ✓  B
  正确答案是选项C。                         ✓  C
  答案：A或B                                ✗  A
  答案不是A。                               ∅  A
  La bonne réponse est la C.                ✓  C
  Die richtige Antwort lautet: D            ✓  D
  Jawaban yang benar adalah B.              ✓  B
  La risposta corretta è la A.              ✓  A
  答えはＢです。                            ✓  B
  정답은 B가 아닙니다.                      ∅  B
  답: B                                     ✓  B
  Resposta: letra E.                        ✓  E
  Resposta: B e C                           ✗  B
  Respuesta: B y C                          ✗  B
  Respuesta: B o C                          ✗  B
  Правильный ответ — В.                     ✓  B
  Jibu sahihi ni C.                         ✓  C
  Doğru cevap B'dir.                        ✓  B
  Đáp án đúng là D.                         ✓  D
  Answer: A⏎再想一想。⏎答案：B              ✓  B
`,
  { verifier_type: "multilingual_multichoice" },
);
