// Reads the trace that docs/debugging.md describes into searches, a piece at a time.
import { Lane } from './lane';
import type { Traced } from './traced';

export const mostPushes = 2_000_000;
const mostCharacters = 120_000_000;
const version = 1;

/** What a state's values have in common with those of the others in its queue. */
function shapeOf(text: string): string {
  let shape = text.replace(/"(?:\\.|[^"\\])*"/g, '"');
  while (/\[[^[\]]*\]/.test(shape)) shape = shape.replace(/\[[^[\]]*\]/g, '*');
  // Only the first value's kind counts, since a later one may be None at the start.
  const kind = /^[*"]/.exec(shape)?.[0] ?? '';
  return kind + shape.replace(/(?<=^|[ =])[^ =]+(?= |$)/g, '');
}

export interface Trace {
  /** In the order in which they began. */
  searches: Traced[];
  pushes: number;
  /** Whether there were more pushes than are kept. */
  isCut: boolean;
  /** Whether it is of a later version of the format, and so was not read. */
  isTooNew: boolean;
}

export class TraceReader {
  readonly #lanes = new Map<string, Lane>();
  /** By verb and line, which spares working out the shape of every record. */
  readonly #usual = new Map<number, Lane>();
  readonly #begun = new Set<Traced>();
  #popping: Lane | undefined;
  #rest = '';
  #isHinted = false;
  #characters = 0;
  readonly #facts = { pushes: 0, isCut: false, isTooNew: false };

  /** Returns false once it has had enough. */
  read(piece: string): boolean {
    const lines = (this.#rest + piece).split('\n');
    this.#rest = lines.pop() ?? '';
    this.#characters += piece.length;
    for (const line of lines) if (this.#wantsMore) this.#readLine(line);
    this.#facts.isCut ||= this.#characters > mostCharacters;
    return this.#wantsMore;
  }

  /** `isWhole` is false where the program was stopped, perhaps in the middle of a line. */
  end(isWhole = true): Trace {
    if (isWhole) this.read('\n');
    // A deque that is never popped twice is a part of a state, such as a snake's body.
    const lanes = [...this.#lanes.values()];
    const busy = lanes.filter(({ searches }) => searches.some(({ pops }) => pops.length > 1));
    const kept = new Set((busy.length > 0 ? busy : lanes).flatMap(({ searches }) => searches));
    return { searches: [...this.#begun].filter((search) => kept.has(search)), ...this.#facts };
  }

  get #wantsMore(): boolean {
    return !this.#facts.isCut && !this.#facts.isTooNew;
  }

  #readLine(line: string): void {
    const [, verb, given = '0', values = ''] =
      /^\s*@(\w+)(?: +(\d+))?(?: +(.*\S))?\s*$/.exec(line) ?? [];
    const number = Number(given);
    if (verb === 'statewave') this.#facts.isTooNew = number > version;
    // The last pop may have been that of a part of the state.
    if (verb === 'skip') for (const lane of new Set(this.#lanes.values())) lane.skip(number);
    if (verb === 'search') {
      this.#isHinted = true;
      this.#usual.clear();
    }
    if (verb !== 'push' && verb !== 'pop') return;
    if (verb === 'push' && this.#facts.pushes >= mostPushes) {
      this.#facts.isCut = true;
      return;
    }
    const site = verb === 'push' ? number : -1 - number;
    const lane = this.#usual.get(site) ?? this.#laneOf(values);
    if (number > 0) this.#usual.set(site, lane);
    if (verb === 'push') lane.push(number, values, this.#isHinted);
    else this.#popping = lane;
    if (verb === 'push' || lane.pop(number, values)) this.#facts.pushes++;
    this.#isHinted = false;
    this.#begun.add(lane.search);
  }

  #laneOf(values: string): Lane {
    // A state that is the whole path to it grows by a value with each move.
    const before = this.#popping?.lastPopped;
    const grown =
      before !== undefined && values.startsWith(`${before} `) ? this.#popping : undefined;
    const lane = this.#lanes.get(shapeOf(values)) ?? grown ?? new Lane();
    this.#lanes.set(shapeOf(values), lane);
    return lane;
  }
}

export function readTrace(text: string): Trace {
  const reader = new TraceReader();
  reader.read(text);
  return reader.end();
}
