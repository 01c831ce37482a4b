// Answers the cases of one input on several cores, under one memory budget. The work begins with one
// hand, the lead, and helpers are hired once it has proved heavy. They share what memory is free equally.
// Whenever a case outgrows its share a helper goes, so only the lead, alone, can run out of memory.
import type { Stint } from './case-desk';
import type { Answer } from './case-search';

/** Has a desk do a slice of work on these cases. */
export type Hand<Result> = (indices: number[], shareMb: number) => Promise<Stint<Result>>;

export interface Helper<Result> {
  /** Waits until the helper has started, and fails if it dies. */
  hand: Hand<Result>;
  stop: () => void;
}

export interface Staffing<Result> {
  lead: Hand<Result>;
  hire: () => Helper<Result>;
  mostHelpers: number;
  /** The memory that there is to share at this moment. */
  roomMb: () => number;
}

// About twice what it takes to start a helper.
const heavyMs = 100;
const casesPerSlice = 500;
const mostHands = 4;
// Enough for nearly any case, and two to a phone.
const leastShareMb = 96;

export const helpersFor = (cores: number, memoryMb: number): number =>
  Math.max(0, Math.min(cores, mostHands, Math.floor(memoryMb / leastShareMb)) - 1);

interface Member<Result> extends Helper<Result> {
  /** Between slices, only the case that it has begun. */
  cases: number[];
  /** How many to give it for a slice. None until it has started. */
  appetite: number;
  usedMb: number;
  turn?: Promise<Turn<Result>>;
}

interface Turn<Result> {
  member: Member<Result>;
  wasShared: boolean;
  /** Absent where a helper has died. */
  slice?: Stint<Result>;
}

class Crew<Result extends Answer> {
  private readonly lead: Member<Result>;
  private readonly helpers = new Set<Member<Result>>();
  private workedMs = 0;

  constructor(
    private readonly waiting: number[],
    private readonly staffing: Staffing<Result>,
  ) {
    const stop = (): void => undefined;
    this.lead = { hand: staffing.lead, stop, cases: [], appetite: casesPerSlice, usedMb: 0 };
  }

  get hasWork(): boolean {
    return this.waiting.length > 0 || this.members.some(({ cases }) => cases.length > 0);
  }

  /** Sets every idle hand to work, and returns the answers of the first slice to end. */
  async next(): Promise<Map<number, Result>> {
    this.trim();
    const began = performance.now();
    const turns = this.members.flatMap((member) => (member.turn ??= this.begin(member)) ?? []);
    const turn = await Promise.race(turns);
    const wasHeavy = this.workedMs >= heavyMs;
    this.workedMs += performance.now() - began;
    const found = this.end(turn);
    if (!wasHeavy && this.workedMs >= heavyMs) this.hire();
    return found;
  }

  disband(): void {
    for (const helper of this.helpers) this.dismiss(helper);
  }

  private get members(): Member<Result>[] {
    return [this.lead, ...this.helpers];
  }

  private get shareMb(): number {
    return this.helpers.size > 0 ? this.staffing.roomMb() / (this.helpers.size + 1) : Infinity;
  }

  /** A helper's first turn has no cases, so that none waits for it to start. */
  private hire(): void {
    const count = Math.min(this.staffing.mostHelpers, this.waiting.length);
    if (this.lead.usedMb > this.staffing.roomMb() / (count + 1)) return;
    while (this.helpers.size < count)
      this.helpers.add({ ...this.staffing.hire(), cases: [], appetite: 0, usedMb: 0 });
  }

  /** Dismisses the helpers for which there is no more work, or no more room. */
  private trim(): void {
    for (const helper of this.helpers) {
      const isAllBegun =
        !this.waiting.length && this.members.every(({ cases }) => cases.length < 2);
      const isCramped = Math.max(helper.usedMb, this.lead.usedMb) >= this.shareMb;
      if (isCramped || (isAllBegun && helper.cases.length === 0)) this.dismiss(helper);
    }
  }

  private begin(member: Member<Result>): Promise<Turn<Result>> | undefined {
    const { hand, cases, appetite } = member;
    cases.push(...this.waiting.splice(0, appetite - cases.length));
    const hasStarted = appetite > 0;
    if (hasStarted && cases.length === 0) return undefined;
    const turn = { member, wasShared: this.helpers.size > 0 };
    const worked = hand([...cases], this.shareMb).then((slice) => ({ ...turn, slice }));
    return member === this.lead ? worked : worked.catch(() => turn);
  }

  private end({ member, wasShared, slice }: Turn<Result>): Map<number, Result> {
    const { answers = [], usedMb = 0 } = slice ?? {};
    const isOutgrown = wasShared && answers.at(-1)?.status === 'out of memory';
    if (isOutgrown) answers.pop();
    const found = new Map(answers.map((answer) => [member.cases.shift() ?? 0, answer]));
    this.handBack(member.cases.splice(1));
    Object.assign(member, { turn: undefined, usedMb, appetite: 2 * found.size + 1 });
    if (isOutgrown || !slice)
      this.dismiss(member === this.lead ? [...this.helpers].at(-1) : member);
    return found;
  }

  private dismiss(helper: Member<Result> | undefined): void {
    if (!helper || !this.helpers.delete(helper)) return;
    helper.stop();
    this.handBack(helper.cases);
  }

  private handBack(cases: number[]): void {
    if (cases.length === 0) return;
    this.waiting.unshift(...cases);
    this.waiting.sort((one, other) => one - other);
  }
}

/** Yields answers by case, as they are found. The first case is the lead's. */
export async function* answerCases<Result extends Answer>(
  indices: number[],
  staffing: Staffing<Result>,
): AsyncGenerator<Map<number, Result>> {
  const crew = new Crew([...indices], staffing);
  try {
    while (crew.hasWork) {
      const found = await crew.next();
      if (found.size > 0) yield found;
    }
  } finally {
    crew.disband();
  }
}
