import { spend } from "../budget";
import { List, ReadonlyList } from "../list";
import { Node } from "../notation/node";
import { matches } from "./match";

/** Passing over so many pairs takes about one step. */
const PAIRS_PER_STEP = 16;

export function matchInOrder(answers: ReadonlyList<Node>, golds: ReadonlyList<Node>): bool {
  if (answers.length != golds.length) return false;
  for (let index = 0; index < golds.length; index++) if (!matches(answers.at(index), golds.at(index))) return false;
  return true;
}

/** A bipartite matching. An answer may fit several golds, as `5` fits `5 m` and `5 kg`, so no first fit is final. */
@unmanaged
class Pairing<T> {
  /** The golds with no partner, last first, so that parts in the same order cost one comparison each. */
  private readonly free: List<T> = new List<T>();
  /** The pairs so far, as two lists of one length. */
  private readonly answers: List<T> = new List<T>();
  private readonly golds: List<T> = new List<T>();

  constructor(
    golds: ReadonlyList<T>,
    private readonly fits: (answer: T, gold: T) => bool,
  ) {
    for (let index = golds.length - 1; index >= 0; index--) this.free.push(golds.at(index));
  }

  /** Returns whether `answer` and all before it can have partners. */
  add(answer: T): bool {
    this.answers.push(answer);
    return this.pairWithFree(answer) || this.rearrange();
  }

  /** Moves a free gold that fits `answer`, if there is one, to the end of `golds`. */
  private pairWithFree(answer: T): bool {
    const free = this.free;
    let index = free.length - 1;
    while (index >= 0 && !this.fits(answer, free.at(index))) index--;
    if (index < 0) return false;
    this.golds.push(free.at(index));
    free.set(index, free.last);
    free.pop();
    return true;
  }

  /** Searches breadth first for a chain in which the newest answer takes another's gold, and so on to a free one. */
  private rearrange(): bool {
    const newest = this.golds.length;
    const queue = new List<i32>().push(newest);
    // For each pair, the answer that would take its gold, or -1.
    const takers = new List<i32>();
    while (takers.length < newest) takers.push(-1);
    for (let next = 0; next < queue.length && spend(newest / PAIRS_PER_STEP); next++) {
      const taker = queue.at(next);
      for (let pair = 0; pair < newest; pair++) {
        if (takers.at(pair) >= 0 || !this.fits(this.answers.at(taker), this.golds.at(pair))) continue;
        takers.set(pair, taker);
        queue.push(pair);
        if (!this.pairWithFree(this.answers.at(pair))) continue;
        this.passGoldsOn(pair, takers);
        return true;
      }
    }
    return false;
  }

  /** Gives `pair` the gold that was just found, and its own gold to its taker, and so on back to the newest answer. */
  private passGoldsOn(pair: i32, takers: ReadonlyList<i32>): void {
    const golds = this.golds;
    const newest = golds.length - 1;
    for (; pair != newest; pair = takers.at(pair)) {
      const released = golds.at(pair);
      golds.set(pair, golds.last);
      golds.set(newest, released);
    }
  }
}

/** Whether each answer can have a gold of its own that it fits, with none left over. */
export function pairUp<T>(answers: ReadonlyList<T>, golds: ReadonlyList<T>, fits: (answer: T, gold: T) => bool): bool {
  if (answers.length != golds.length) return false;
  const pairing = new Pairing<T>(golds, fits);
  for (let index = 0; index < answers.length; index++) if (!pairing.add(answers.at(index))) return false;
  return true;
}

export function matchInAnyOrder(answers: ReadonlyList<Node>, golds: ReadonlyList<Node>): bool {
  return pairUp<Node>(answers, golds, matches);
}
