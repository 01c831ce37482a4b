// One search of a program. A node is the number of a push.

export class Traced {
  /** For each node: its values as they were written, its source line, and the pop before it. */
  readonly texts: string[] = [];
  readonly lines: number[] = [];
  /** A start is its own parent. */
  readonly parents: number[] = [];
  /** For each pop: its node, its source line, and how many pushes came before it. */
  readonly pops: number[] = [];
  readonly popLines: number[] = [];
  readonly pushedBefore: number[] = [];
  /** By pop: the lines that threw a move away, each with how many pushes came before it. */
  readonly skips = new Map<number, { line: number; pushed: number }[]>();

  get size(): number {
    return this.texts.length;
  }

  get hasWaiting(): boolean {
    return this.pops.length < this.size;
  }

  isStart(node: number): boolean {
    return this.parents[node] === node;
  }

  /** The nodes that were pushed in a pop's turn. */
  childrenAt(pop: number): number[] {
    const [begin = this.size, end = this.size] = this.pushedBefore.slice(pop, pop + 2);
    return Array.from({ length: end - begin }, (_, at) => begin + at).filter(
      (node) => !this.isStart(node),
    );
  }
}
