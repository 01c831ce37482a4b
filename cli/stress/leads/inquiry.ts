// Puts fresh cases to a program that has failed, to test what is suspected of it.
import type { Recipe } from '../../../lib/generate';
import type { Case } from '../../../lib/trial/cases';
import { exhibitsOf, type Exhibit } from '../../../lib/trial/evidence';
import type { Attempt, Failed, Referee } from '../../../lib/trial/referee';

export type Sketch = Omit<Recipe, 'seed' | 'number'>;

/** A suspect must foretell this many failures. One could be luck. */
export const leastForetold = 2;
// Past any that the hunt has used.
const firstNumber = 2 ** 31;

export class Inquiry {
  /** The failing input's cases, then the fresh ones. Unlike the evidence, these may be large. */
  readonly #own: Exhibit[];
  #number = firstNumber;

  constructor(
    readonly referee: Referee,
    readonly failed: Failed,
    private readonly seed: number,
  ) {
    this.#own = exhibitsOf(failed);
  }

  /** Every answer that is to be explained, each case once. */
  get exhibits(): Exhibit[] {
    const own = new Set(this.#own.map(({ text }) => text));
    return [...this.#own, ...this.referee.evidence.exhibits.filter(({ text }) => !own.has(text))];
  }

  /** Runs the program on up to `most` new cases that fit, one at a time. */
  async put(
    sketches: Sketch[],
    most: number,
    fits: (made: Case) => boolean = () => true,
  ): Promise<Attempt[]> {
    const { referee, seed } = this;
    // A program that fails only on unusual input shows nothing on any other.
    const isUnusual = referee.cases.areUnusual(this.failed.cases);
    const attempts: Attempt[] = [];
    for (const sketch of sketches) {
      const made = await referee.make({ ...sketch, isUnusual, seed, number: this.#number++ });
      if (!made || this.exhibits.some(({ text }) => text === made.text) || !fits(made)) continue;
      const attempt = await referee.attempt([made]);
      attempts.push(attempt);
      if (attempt.run.ending === 'done') this.#own.push(...exhibitsOf(attempt));
      const isCostly = attempt.flaw === 'time-out' && attempts.length >= leastForetold;
      if (attempts.length === most || isCostly) break;
    }
    return attempts;
  }
}
