import { expect, test } from "vitest";
import { equivalent, explain } from "boxcheck";
import { answers, responses } from "./tables.js";

const tex = String.raw;

answers(
  "a letter before a colon is a name",
  tex`
  C: y^2+x^2=9               ✓  C: x^2+y^2=9
  C: x^2+y^2=1               ✗  C: x^2+y^2=4
  D: y^2+x^2=9               ✗  C: x^2+y^2=9
  C                          ✗  C: x^2+y^2=4
  C:y^2=4x                   ✓  y^2=4x
  C:y^2=4x                   ✗  y^2=2x
  2x-y+1=0                   ✓  l: y=2x+1
  C_1: x^2=y, C_2: y=2x      ✓  C_2: 2x-y=0, C_1: y=x^2
  C_1: y=2x, C_2: x^2=y      ✗  C_2: 2x-y=0, C_1: y=x^2
  B: 5, A: 3                 ✓  A: 3, B: 5
  A: 5, B: 3                 ✗  A: 3, B: 5
  A: 3                       ✗  A: 3, B: 5
  A: 3, B: 6                 ✗  A: 3, B: 5
  A: 3 \quad B: 5            ✓  B: 5, A: 3
  B: 5, A: 3                 ✓  A = 3, B = 5
  B: 3, A: 5                 ✗  A = 3, B = 5
  y: 3, x: 5                 ✗  x = 3, y = 5
  (B) 3, (A) 5               ✗  A: 3, B: 5
  A: 3, B: 5                 ✓  3, 5
  A: 48                      ✓  x = 48
  B: 48                      ✗  A = 48
  R:r                        ✗  R:3r
  R:r                        ✗  r
  R: 3r                      ✗  3r
  R:r = 2                    ✗  r = 2
  a:b, c:d                   ✗  b, d
  x:3                        ✗  3
  2R:6r                      ✓  R:3r
`,
);

answers(
  "option letters",
  tex`
  \textbf{(C)}\ 14           ✓  C
  \textbf{(C)}\ 14           ✓  14
  \textbf{(C)}\ 14           ✗  B
  \textbf{(C)}\ 14           ✗  15
  {\bf (C)}\ 14              ✓  C
  C) 14                      ✓  \text{(C)}
  C.14                       ✓  14
  C: 14                      ✓  C
  C: x^2                     ✓  C
  【C】                      ✓  C
  'C'                        ✓  C
  C'                         ✗  C
  \text{Option C}            ✓  C
  C                          ✓  \textbf{(C)}\ 14
  B                          ✗  \textbf{(C)}\ 14
  C: 28/2                    ✓  \textbf{(C)}\ 14
  \text{(C) } 15             ✗  \textbf{(C)}\ 14
  \text{(B) } 14             ✗  \textbf{(C)}\ 14
  (A) 14                     ✗  (I) 14
  B: 14                      ✗  \textbf{(C)}\ 14
  (b) \theta^2               ✓  (b)
  (a) \theta^2               ✗  (b)
  (b) 5                      ✗  b
  (D) A and B                ✓  D
  (D) A and B                ✗  A
  (C) P(B)                   ✓  C
  (C)tin                     ✓  C
  (C), 14                    ✓  C
  (C), D                     ✗  C
  (B)(C)                     ✗  B
  (C) is correct             ✓  C
  (C) is wrong               ✗  C
  (B) or (C)                 ✗  (C)
  (B) or (C)                 ✗  (B)
  (B) (C)                    ✗  B
  (B) (C)                    ✗  C
  (B) 3, (C) 5               ✗  B
  (A) 3 (C) 5                ✗  A
  A. 3 C. 5                  ✗  A
  A) 3 C) 5                  ✗  A
  (B) 3 \text{ or maybe } C  ✗  B
  (B) 3 (or C)               ✗  B
  (A)(B+1)                   ✗  B+1
  \text{Answer: (C) } 14     ✓  C
  \text{Answer: (C) } 14     ✗  A
`,
);

answers(
  "part labels",
  tex`
  (a) 3, (b) 5                        ✓  3, 5
  (a) 3, (b) 5                        ✗  3, 6
  (a) 3, (b) 5                        ✗  3
  (a) 3 (b) 5                         ✓  5, 3
  a) 3; b) 5                          ✓  3, 5
  (i) 3 and (ii) 5                    ✓  3, 5
  (I) 3 (II) 5                        ✓  3, 5
  (1) 3 \quad (2) 5                   ✓  3, 5
  \text{Part (a): } 3. \text{ Part (b): } 5  ✓  3, 5
  3, 5                                ✓  (a) 3, (b) 5
  5, 3                                ✗  (a) 3, (b) 5
  y = 5, x = 3                        ✓  (a) x = 3, (b) y = 5
  (ii) 5, (i) 3                       ✓  (a) 3, (b) 5
  (a) 5, (b) 3                        ✗  (a) 3, (b) 5
  (a) 2, 1 (b) 3                      ✓  (a) 1, 2 (b) 3
  (a) 1 (b) 2, 3                      ✗  (a) 1, 2 (b) 3
  (a) \, 50^\circ                     ✓  50^\circ
  (a) 50                              ✗  (b) 50
  \text{(b) 6 cm}                     ✓  60\text{ mm}
  \text{(b) 6 cm}                     ✗  6\text{ mm}
  (b) 2,5                             ✓  2.5
  \frac13                             ✓  \text{(c) } \eta = \frac{1}{3}
  (a) C: y^2=4x                       ✓  y^2=4x
  (a)(b+c)                            ✗  b+c
  (a) (a+1)                           ✗  a+1
  (a) + 1                             ✗  1
  (2) x                               ✗  x
  (x) y                               ✗  y
`,
);

answers(
  "captions",
  tex`
  \text{Area: } 12                    ✓  12
  \text{Area: } 12                    ✗  13
  12                                  ✓  \text{Area: } 12
  \text{Area: } 12                    ✗  \text{Perimeter: } 12
  \text{Answer: } 12                  ✓  \text{Area: } 12
  \text{Answer: } x^2+y^2=1           ✓  y^2+x^2=1
  \text{Answer: } x^2+y^2=1           ✗  y^2+x^2=2
  \text{Circle: } y^2+x^2=1           ✓  \text{Circle: } x^2+y^2=1
  \text{Circle: } x^2+2y^2=1          ✗  \text{Circle: } x^2+y^2=1
  1                                   ✗  \text{Circle: } x^2+y^2=1
  \text{Answer: } x = 3               ✗  y = 3
  \text{Area: } 3 \times 4 = 12       ✓  A = 12
  \text{Range: } x > 3                ✓  (3, \infty)
  \text{Range: } x > 3                ✗  [3, \infty)
  \text{Domain: } (1, 2)              ✓  1 < x < 2
  \text{Not this: } x > 3             ✗  x > 3
  \text{Case 1: } 3, \text{Case 2: } 5   ✓  3, 5
  \text{Area: } 12 \quad \text{Width: } 3   ✓  12, 3
  \text{Min: } 1, \text{Max: } 5      ✓  \text{Max: } 5, \text{Min: } 1
  \text{Min: } 5, \text{Max: } 1      ✗  \text{Max: } 5, \text{Min: } 1
  \text{Min: } 5, \text{Max: } 1      ✗  \text{max} = 5, \text{min} = 1
  AB:BC                               ✗  BC
  \text{Time } 4:30                   ✗  30
`,
);

answers(
  "lists that are partly named",
  String.raw`
  z = 1, 2, y = 3      ✓  y = 3, z = 1, x = 2
  x = 1, 2, 3          ✓  x = 1, y = 2, z = 3
  x = 1, 3, 2          ✗  x = 1, y = 2, z = 3
  x = 1, x = 2, y = 3  ✓  y = 3, x = 2, x = 1`,
);

responses(
  "repeats",
  tex`
  \boxed{0.33} or \boxed{1/3}                  ✓  1/3
  \boxed{0.34} or \boxed{1/3}                  ✗  1/3
  \boxed{5/36} or \boxed{13.9\%}               ✓  5/36
  \boxed{5/36} or \boxed{13.7\%}               ✗  5/36
  \boxed{1/3 \text{ m}} or \boxed{0.33 \text{ km}}  ✗  1/3 \text{ m}
  \boxed{1.5 \text{ hours} (90 \text{ minutes})}    ✓  90
  \boxed{1.5 \text{ hours} (80 \text{ minutes})}    ✗  80
`,
);

function permutations(items) {
  if (items.length < 2) return [items];
  return items.flatMap((item, index) => permutations(items.toSpliced(index, 1)).map((rest) => [item, ...rest]));
}

test.each([
  [true, ", ", ["5", "5 cm"], ["5 cm", "5 kg"]],
  [false, ", ", ["5 cm", "50 mm"], ["5 cm", "5 kg"]],
  [true, ", ", ["5", "50 mm", "5 cm", "7"], ["5 kg", "5 cm", "50", "7"]],
  [false, ", ", ["5", "50 mm", "50 mm", "7"], ["5 kg", "5 cm", "5", "7"]],
  [true, ", ", ["25\\%", "0.25"], ["25", "1/4"]],
  [true, ", ", ["x = 1", "1", "2"], ["x = 1", "y = 1", "2"]],
  [true, ", ", ["0.333333", "1/3"], ["0.3333334", "2/6"]],
  [true, tex` \cup `, [tex`[a, 25\%]`, "[a, 0.25]"], ["[a, 25]", "[a, 1/4]"]],
  [true, " or ", ["1/3", "0.33", "0.333"], ["2/6"]],
  [true, " or ", ["5 cm", "50 mm"], ["5"]],
  [false, " or ", ["5", "5 cm", "5 kg"], ["5 cm"]],
  [false, " or ", ["5", "5 cm"], ["5 kg"]],
  [false, " or ", ["3", "y = 3"], ["x = 3"]],
])("%s in every order, joined by %j: %j against %j", (isRight, separator, parts, goldParts) => {
  for (const answer of permutations(parts).map((order) => order.join(separator)))
    for (const gold of permutations(goldParts).map((order) => order.join(separator)))
      expect([answer, gold, equivalent(answer, gold)]).toEqual([answer, gold, isRight]);
});

test("a list is right exactly when some order of it is right part by part", () => {
  const parts = ["5", "50", "5 cm", "50 mm", "5 kg", "500\\%"];
  const fits = parts.map((part) => parts.map((gold) => equivalent(part, gold)));
  const pick = (code) => [0, 1, 2, 3].map((place) => Math.floor(code / parts.length ** place) % parts.length);
  const write = (list) => list.map((index) => parts[index]).join(", ");
  // A stride that shares no factor with the number of pairs spreads the sample over all of them.
  for (let code = 0; code < parts.length ** 8; code += 331) {
    const [answer, gold] = [pick(code), pick(Math.floor(code / parts.length ** 4))];
    const isRight = permutations(answer).some((order) => order.every((part, place) => fits[part][gold[place]]));
    expect([write(answer), write(gold), equivalent(write(answer), write(gold))]).toEqual([
      write(answer),
      write(gold),
      isRight,
    ]);
  }
});

test("one wrong part among 300 in another order is found within the limits", () => {
  const parts = Array.from({ length: 300 }, (_, index) => index + 1);
  expect(explain(tex`\boxed{${parts.toReversed().with(-1, 0).join(", ")}}`, parts.join(", ")).status).toBe("incorrect");
});

test.each(["\u0085", "\u2028", "\u2029"])("the line break %j is blank", (blank) => {
  expect(equivalent(`${blank}x +${blank}1${blank}`, "1+x")).toBe(true);
  expect(equivalent(`1${blank}000`, "1000")).toBe(false);
});
