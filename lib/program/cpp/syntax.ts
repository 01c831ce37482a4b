// A C++ source with its syntax tree, and changes to it that leave every line its number.
import type { SyntaxNode } from '@lezer/common';
import { parser } from '@lezer/cpp';
import { bisectRight } from 'd3-array';

export type { SyntaxNode };

interface Change {
  from: number;
  text: string;
  /** Among changes at one place: what closes an inner node first, what opens one last. */
  rank: number;
}

export class Syntax {
  readonly #nodes = new Map<string, SyntaxNode[]>();
  readonly #lineStarts: number[];
  readonly #changes: Change[] = [];

  constructor(readonly source: string) {
    this.#lineStarts = [0, ...Array.from(source.matchAll(/\n/g), ({ index }) => index + 1)];
    parser.parse(source).iterate({
      enter: ({ name, node }) => {
        const same = this.#nodes.get(name) ?? [];
        this.#nodes.set(name, same);
        same.push(node);
      },
    });
  }

  all(...kinds: string[]): SyntaxNode[] {
    return kinds.flatMap((kind) => this.#nodes.get(kind) ?? []);
  }

  textOf(node: SyntaxNode | null | undefined): string {
    return node ? this.source.slice(node.from, node.to) : '';
  }

  lineOf({ from }: SyntaxNode): string {
    return String(bisectRight(this.#lineStarts, from));
  }

  /** Whether the parser understood all of it, as it may not where there are macros. */
  isSound(node: SyntaxNode): boolean {
    return !this.all('⚠').some((error) => holds(node, error));
  }

  wrap({ from, to }: Pick<SyntaxNode, 'from' | 'to'>, before: string, after: string): void {
    const rank = to - from + this.#changes.length / 1e6;
    this.#changes.push(
      { from, text: before, rank: 2 * this.source.length - rank },
      { from: to, text: after, rank },
    );
  }

  toString(): string {
    let [text, done] = ['', 0];
    for (const change of [...this.#changes].sort((a, b) => a.from - b.from || a.rank - b.rank)) {
      text += this.source.slice(done, change.from) + change.text;
      done = change.from;
    }
    return text + this.source.slice(done);
  }
}

export const holds = (outer: SyntaxNode, inner: SyntaxNode): boolean =>
  outer.from <= inner.from && inner.to <= outer.to;

/** The nearest node of one of those kinds that holds this one. */
export function around(node: SyntaxNode, kinds: string[]): SyntaxNode | undefined {
  for (let outer = node.parent; outer; outer = outer.parent)
    if (kinds.includes(outer.name)) return outer;
  return undefined;
}

/** What lies between a node's first and last characters, which are brackets. */
export const inside = ({ from, to }: SyntaxNode) => ({ from: from + 1, to: to - 1 });

/** Applies `change` to the code, and `changeString` to the strings, leaving comments and includes alone. */
export function replaceInCode(
  source: string,
  change: (code: string) => string,
  changeString = (literal: string) => literal,
): string {
  const asides = /(\/\/.*|\/\*[^]*?\*\/|#\s*include.*|"(?:\\.|[^"\\\n])*"|'(?:\\.|[^'\\\n])+')/;
  return source
    .split(asides)
    .map((part, at) =>
      at % 2 === 0 ? change(part) : part.startsWith('"') ? changeString(part) : part,
    )
    .join('');
}

export const codeOf = (source: string): string =>
  source.replace(/\/\/.*|\/\*[^]*?\*\/|"(?:\\.|[^"\\\n])*"/g, ' ');
