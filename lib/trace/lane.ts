// Sorts the pushes and pops of one sort of state into searches, and finds which push each pop takes.
import { Traced } from './traced';

const mostSkipsInTurn = 1000;

export class Lane {
  search = new Traced();
  readonly searches = [this.search];
  #isPopped: boolean[] = [];
  #oldest = 0;
  /** Made only for a queue that is neither first in, first out nor a stack. */
  #waiting: Map<string, number[]> | undefined;
  readonly #startLines = new Set<number>();
  readonly #childLines = new Set<number>();

  get lastPopped(): string | undefined {
    return this.search.texts[this.search.pops.at(-1) ?? -1];
  }

  push(line: number, text: string, isHinted: boolean): void {
    const { pops, size } = this.search;
    const [madeStart, madeChild] = [this.#startLines.has(line), this.#childLines.has(line)];
    const hasChildren = size > (this.search.pushedBefore[0] ?? size);
    const isStart = isHinted ? madeStart || !madeChild : madeStart && !madeChild && hasChildren;
    const parent = isStart ? undefined : pops.at(-1);
    (parent === undefined ? this.#startLines : this.#childLines).add(line);
    this.#add(line, text, parent);
  }

  /** Returns whether the state had never been pushed, as where a queue is made with its start in it. */
  pop(line: number, text: string): boolean {
    const waiting = this.#find(text);
    const node = waiting ?? this.#add(line, text, undefined);
    this.#isPopped[node] = true;
    this.search.pops.push(node);
    this.search.popLines.push(line);
    this.search.pushedBefore.push(this.search.size);
    return waiting === undefined;
  }

  skip(line: number): void {
    const { skips, pops, size } = this.search;
    const known = skips.get(pops.length - 1) ?? [];
    if (known.length < mostSkipsInTurn) known.push({ line, pushed: size });
    skips.set(pops.length - 1, known);
  }

  #add(line: number, text: string, parent: number | undefined): number {
    if (parent === undefined && this.search.pops.length > 0) {
      this.searches.push((this.search = new Traced()));
      [this.#isPopped, this.#oldest, this.#waiting] = [[], 0, undefined];
    }
    const node = this.search.texts.push(text) - 1;
    this.search.lines.push(line);
    this.search.parents.push(parent ?? node);
    this.#isPopped.push(false);
    this.#index(node, text);
    return node;
  }

  #index(node: number, text: string): void {
    const same = this.#waiting?.get(text);
    if (same) same.push(node);
    else this.#waiting?.set(text, [node]);
  }

  #find(text: string): number | undefined {
    const { texts, size } = this.search;
    while (this.#isPopped[this.#oldest]) this.#oldest++;
    if (this.#oldest === size) return undefined;
    if (texts[this.#oldest] === text) return this.#oldest;
    if (texts[size - 1] === text && !this.#isPopped[size - 1]) return size - 1;
    if (!this.#waiting) {
      this.#waiting = new Map();
      for (let node = this.#oldest; node < size; node++) this.#index(node, texts[node] ?? '');
    }
    const same = this.#waiting.get(text) ?? [];
    while (this.#isPopped[same.at(-1) ?? -1]) same.pop();
    // A state that was changed while it waited is no longer as it was pushed.
    return same.pop() ?? this.#oldest;
  }
}
