import { loadPrecise } from "#deferred";
import { MAX_TEXT_BYTES } from "../codes.js";
import type { Settings } from "../options.js";
import { toVerdict, type Verdict } from "../verdict.js";
import type { CoreExports, Instantiate } from "./exports.js";

export { MAX_TEXT_BYTES };

export const MAX_UTF8_BYTES_PER_UNIT = 3;
/** One character more is enough for the core to see that a text is too long. */
const MAX_WRITTEN_BYTES = MAX_TEXT_BYTES + 4;
/** A memory cannot shrink, so an instance that has grown past this is replaced. */
const MAX_KEPT_BYTES = 16 << 20;
/** Up to these lengths, a loop over ASCII is quicker than a call into the runtime's encoder or decoder. */
const SHORT_TO_ENCODE = 48;
const SHORT_TO_DECODE = 12;

/** The words of `Outcome` in assembly/outcome.ts. */
const OUTCOME = { answer: 0, span: 2, rule: 4, step: 5, readings: 6 } as const;

/** What the core knows about the sample that it last graded. */
export interface Trace {
  /** In UTF-16 units of the response. */
  span: { start: number; end: number } | null;
  rule: number;
  step: number;
  limit: number;
  readings: string[];
}

const encoder = new TextEncoder();
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

/** An instance of the core, and the only code that touches its memory. */
export class Core {
  exports!: CoreExports;
  readonly #instantiate: Instantiate;
  #settings: Settings | undefined;
  #viewsAreStale = true;
  #bytes = new Uint8Array();
  #outcome = new Uint32Array();
  /** From the input's address to the end of the memory. */
  #input = new Uint8Array();
  #inputAddress = 0;

  constructor(instantiate: Instantiate) {
    this.#instantiate = instantiate;
    this.#start();
  }

  configure(settings: Settings): void {
    if (settings === this.#settings) return;
    this.#settings = settings;
    const { verifier_type, extraction, reasoning, math_verify_impl, tolerance } = settings;
    this.exports.configure(verifier_type, extraction, reasoning, math_verify_impl, tolerance);
  }

  grade(response: string, gold: string): Verdict {
    return this.#finish(this.#grade(response, gold));
  }

  trace(response: string, gold: string): Verdict & Trace {
    const verdict = this.#grade(response, gold);
    const [start = 0, end = 0] = this.#outcome.subarray(OUTCOME.span);
    const span = verdict.answer === null ? null : { start: this.#unitsBefore(start), end: this.#unitsBefore(end) };
    const rule = this.#outcome[OUTCOME.rule] as number;
    const step = this.#outcome[OUTCOME.step] as number;
    const limit = this.exports.describe();
    return this.#finish({
      ...verdict,
      span,
      rule,
      step,
      limit,
      readings: this.#outcomeText(OUTCOME.readings)?.split("\n") ?? [],
    });
  }

  compare(answer: string, gold: string): boolean {
    const answerLength = this.#write(answer, 0);
    const goldLength = this.#write(gold, answerLength);
    return this.#finish(this.exports.compare(answerLength, goldLength) === 0);
  }

  extract(response: string): string | null {
    this.exports.extract(this.#write(response, 0));
    return this.#finish(this.#outcomeText(OUTCOME.answer));
  }

  /** The answer in the sample that was last graded. */
  answer(): string | null {
    return this.#outcomeText(OUTCOME.answer);
  }

  /** Makes room for `size` bytes of input. The view is good until the next call into the core. */
  reserve(size: number): Uint8Array {
    this.exports.reserve(size);
    return this.bytes.subarray(this.#inputAddress, this.#inputAddress + size);
  }

  /** The whole memory. Any call into the core may grow it, and so replace this view. */
  get bytes(): Uint8Array<ArrayBuffer> {
    if (this.#viewsAreStale) this.#renewViews();
    return this.#bytes;
  }

  /** Decodes the UTF-8 between two addresses. */
  text(start: number, end: number): string {
    const bytes = this.bytes;
    if (end - start <= SHORT_TO_DECODE) {
      let text = "";
      let at = start;
      while (at < end && (bytes[at] as number) < 0x80) text += String.fromCharCode(bytes[at++] as number);
      if (at === end) return text;
    }
    return decoder.decode(bytes.subarray(start, end));
  }

  #start(): void {
    this.exports = this.#instantiate({
      host: {
        orderPrecisely: (start, end, realOnly, steps) =>
          loadPrecise().order(this.text(start, end), realOnly !== 0, steps),
        memoryGrew: () => void (this.#viewsAreStale = true),
      },
    });
    this.#inputAddress = this.exports.reserve(0);
    this.#renewViews();
  }

  #renewViews(): void {
    const { buffer } = this.exports.memory;
    this.#bytes = new Uint8Array(buffer);
    this.#outcome = new Uint32Array(buffer, this.exports.outcomeAddress());
    this.#input = this.#bytes.subarray(this.#inputAddress);
    this.#viewsAreStale = false;
  }

  #grade(response: string, gold: string): Verdict {
    const responseLength = this.#write(response, 0);
    const goldLength = this.#write(gold, responseLength);
    return toVerdict(this.exports.grade(responseLength, goldLength), this.#outcomeText(OUTCOME.answer));
  }

  /** Writes `text` at `offset` in the input, and returns its length in bytes. */
  #write(text: string, offset: number): number {
    const size = Math.min(text.length * MAX_UTF8_BYTES_PER_UNIT, MAX_WRITTEN_BYTES);
    if (this.#viewsAreStale || offset + size > this.#input.length) this.reserve(offset + size);
    const input = this.#input;
    if (text.length <= SHORT_TO_ENCODE) {
      let index = 0;
      while (index < text.length && text.charCodeAt(index) < 0x80) input[offset + index] = text.charCodeAt(index++);
      if (index === text.length) return index;
    }
    return encoder.encodeInto(text, offset === 0 ? input : input.subarray(offset)).written;
  }

  #outcomeText(word: number): string | null {
    if (this.#viewsAreStale) this.#renewViews();
    const start = this.#outcome[word] as number;
    return start === 0 ? null : this.text(start, this.#outcome[word + 1] as number);
  }

  /** A lone surrogate was written as U+FFFD, which is one unit too. */
  #unitsBefore(address: number): number {
    return this.text(this.#inputAddress, address).length;
  }

  /** Passes `result` through, once the memory that a huge text needed has been given back. */
  #finish<Result>(result: Result): Result {
    const settings = this.#settings;
    if (this.bytes.length <= MAX_KEPT_BYTES) return result;
    this.#start();
    this.#settings = undefined;
    if (settings) this.configure(settings);
    return result;
  }
}
