// One search as the map and the floors need it. Each part is fetched when it is first looked at.
import type { ReadonlySignal } from '@preact/signals';
import type { Junction } from '../../lib/engine';
import { History } from '../../lib/history';
import type { Chart } from '../../lib/tree/chart';
import type { Floor, Storeys } from '../../lib/tree/floors';
import type { Shading } from '../worker/charting';
import type { Contest } from '../worker/session';
import type { Solver } from '../worker/solver';
import { appendGently } from './append-gently';
import { Fetched } from './fetched';
import { query, runJob } from './query';

export interface Building extends Omit<Storeys, 'floors'> {
  floors: (Omit<Floor, 'layers'> & { history: History })[];
}

/** The result is absent where the memory budget had no room for it. */
type Outcome<Result> = ReadonlySignal<{ result: Result | undefined } | undefined>;

export class Charts {
  readonly chart: Outcome<Chart>;
  readonly building: Outcome<Building>;
  readonly junctions: Fetched<number, Junction>;
  /** The nodes of states, by their keys. */
  readonly places: Fetched<string, number>;
  /** The layouts that the worker is making. */
  readonly underWay = new Set<Promise<unknown>>();
  private shaded: { field: string; outcome: Outcome<Shading> } | undefined;

  constructor(
    private readonly solver: Solver,
    private readonly cellCount: number,
    /** Nothing while there is too little of the search to draw. */
    private readonly stage: () => 'large' | 'ended' | undefined,
    private readonly contest?: Contest,
  ) {
    this.chart = this.once((isStale) => runJob(() => solver.chart(contest), isStale));

    this.building = this.once(async (isStale) => {
      const job = await runJob(() => solver.floors(cellCount, contest), isStale);
      return job && { result: job.result && (await this.built(job.result)) };
    });
    this.junctions = new Fetched((nodes) => solver.junctions(nodes, contest));
    this.places = new Fetched((keys) => solver.places(keys, contest));
  }

  /** Whether the worker is still to send something that was asked for. */
  get isBusy(): boolean {
    return this.underWay.size > 0 || !!this.junctions.settled || !!this.places.settled;
  }

  shadingBy(field: string): Shading | undefined {
    const count = this.chart.value?.result?.parents.length;
    if (!field || !count) return undefined;
    if (this.shaded?.field !== field) {
      const job = () => this.solver.shading(field, count, this.contest);
      this.shaded = { field, outcome: this.once((isStale) => runJob(job, isStale)) };
    }
    return this.shaded.outcome.value?.result;
  }

  private once<Result>(
    request: (isStale: () => boolean) => Promise<Result | undefined>,
  ): ReadonlySignal<Result | undefined> {
    const kept: Partial<Record<string, Result>> = {};
    return query(() => {
      const stage = this.stage();
      return (
        stage &&
        (async (isStale) => {
          const work = Promise.resolve(kept[stage] ?? request(isStale));
          this.underWay.add(work);
          kept[stage] = await work;
          this.underWay.delete(work);
          return kept[stage];
        })
      );
    });
  }

  private async built({ floors, ...rest }: Storeys): Promise<Building> {
    const building: Building = { ...rest, floors: [] };
    for (const { layers, ...floor } of floors) {
      const history = new History(this.cellCount);
      await appendGently(history, layers);
      building.floors.push({ ...floor, history });
    }
    return building;
  }
}
