import { readUpTo } from "../../budget";
import { isInsideWord } from "../../text/chars";
import { entriesIn, Entry, Lexicon, Style } from "../../text/lexicon";
import { Span } from "../../text/span";
import { tokenStartBits } from "../../text/letters";
import { Writer } from "../../text/writer";
import { CUES, Role } from "./role";

/** The roles of words and phrases. */
@unmanaged
export class Vocabulary {
  readonly all: Lexicon = new Lexicon(Style.Phrases);
  /** Most words are in neither, and the smaller lexicon says so sooner. */
  private cues: Lexicon = new Lexicon(Style.Phrases);

  add(role: Role, phrases: string): void {
    const entries = entriesIn(phrases, Style.Phrases);
    for (let index = 0; index < entries.length; index++) this.addPhrase(role, entries.at(index));
  }

  /** Adds each of the `firsts` followed by each of the `seconds`. */
  addEach(role: Role, firsts: string, seconds: string): void {
    const heads = entriesIn(firsts, Style.Phrases);
    const tails = entriesIn(seconds, Style.Phrases);
    for (let index = 0; index < heads.length * tails.length; index++) {
      const phrase = new Writer()
        .span(heads.at(index / tails.length))
        .text(" ")
        .span(tails.at(index % tails.length));
      this.addPhrase(role, phrase.toSpan());
    }
  }

  @inline entryAt(at: usize, end: usize): Entry {
    return this.all.entryAt(at, end);
  }

  /** The first place in `text` where a phrase with one of the `roles` may start, or 0. It cuts no pieces. */
  findCue(text: Span, roles: Role): usize {
    const lexicon = roles & ~CUES ? this.all : this.cues;
    const end = text.end;
    let phraseEnd = text.start;
    for (let block = text.start; block < end; block += 16) {
      for (let starts = tokenStartBits(block) | i32(block == text.start); starts; starts &= starts - 1) {
        const at = block + ctz(starts);
        const entry = lexicon.entryAt(at, end);
        if (!entry.value || at < phraseEnd || isInsideWord(text.start, at, end)) continue;
        if (entry.value & roles) return readUpTo(text.start, at);
        phraseEnd = at + entry.length;
      }
    }
    readUpTo(text.start, max(text.start, end));
    return 0;
  }

  private addPhrase(role: Role, phrase: Span): void {
    this.all.insert(phrase, role);
    if (role & CUES) this.cues.insert(phrase, role);
  }
}
