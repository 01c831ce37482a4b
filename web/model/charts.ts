// One search as the map and the floors need it. Each part is fetched when it is first looked at.
import { computed, signal, type ReadonlySignal } from '@preact/signals';
import type { Junction, State } from '../../lib/engine';
import { History } from '../../lib/history';
import type { Chart } from '../../lib/tree/chart';
import type { Floor, Storeys } from '../../lib/tree/floors';
import type { Shading } from '../worker/charting';
import type { Contest } from '../worker/session';
import type { Solver } from '../worker/solver';
import { Fetched } from './fetched';
import { query, runJob } from './query';

export interface Building extends Omit<Storeys, 'floors'> {
  floors: (Omit<Floor, 'layers'> & { history: History })[];
}

/** The result is absent where the memory budget had no room for it. */
type Outcome<Result> = ReadonlySignal<{ result: Result | undefined } | undefined>;

const longestPauseMs = 10;

export class Charts {
  readonly chart: Outcome<Chart>;
  readonly building: Outcome<Building>;
  readonly junctions: Fetched<number, Junction>;
  /** The nodes of states, by their keys. */
  readonly places: Fetched<string, number>;
  /** Whether a map of it is on show. */
  isWanted = false;
  private readonly final: Outcome<Chart>;
  private readonly sketched = signal<{ result: Chart } | undefined>(undefined, {
    watched: () => (this.isWanted = true),
    unwatched: () => (this.isWanted = false),
  });
  private shaded: { field: string; outcome: Outcome<Shading> } | undefined;

  constructor(
    private readonly solver: Solver,
    private readonly cellCount: number,
    /** Whether the search has ended. */
    private readonly isReady: () => boolean,
    private readonly contest?: Contest,
  ) {
    this.final = this.once((isStale) => runJob(() => solver.chart(contest), isStale));
    this.chart = computed(() => this.final.value ?? this.sketched.value);
    this.building = this.once(async (isStale) => {
      const job = await runJob(() => solver.floors(cellCount, contest), isStale);
      return job && { result: job.result && (await this.built(job.result)) };
    });
    this.junctions = new Fetched((nodes) => solver.junctions(nodes, contest));
    this.places = new Fetched((keys) => solver.places(keys, contest));
  }

  /**
   * Draws the map of a long search before that has ended. The search must wait meanwhile, and gets
   * all of its memory budget back, so the map's states cannot be looked up yet.
   */
  async sketch(): Promise<void> {
    const job = await runJob(
      () => this.solver.chart(),
      () => !this.isWanted,
    );
    await this.solver.releaseSurvey();
    if (job?.result) this.sketched.value = { result: { ...job.result, isWhole: false } };
  }

  /** Nothing until it has been fetched. */
  junctionAt(node: number): Junction | undefined {
    return this.final.value && this.junctions.get(node);
  }

  placeOf({ key }: State): number | undefined {
    return this.final.value && this.places.get(key);
  }

  shadingBy(field: string): Shading | undefined {
    const count = this.final.value?.result?.parents.length;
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
    let kept: Result | undefined;
    return query(() =>
      this.isReady() ? async (isStale) => (kept ??= await request(isStale)) : undefined,
    );
  }

  private async built({ floors, ...rest }: Storeys): Promise<Building> {
    const building: Building = { ...rest, floors: [] };
    let since = performance.now();
    for (const { layers, ...floor } of floors) {
      const history = new History(this.cellCount);
      history.append(layers);
      building.floors.push({ ...floor, history });
      if (performance.now() - since < longestPauseMs) continue;
      await new Promise((resolve) => setTimeout(resolve));
      since = performance.now();
    }
    return building;
  }
}
