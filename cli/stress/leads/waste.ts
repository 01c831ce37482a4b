// The mistakes that keep the answer right but multiply the work, as leads for a time-out or a crash.
import { stepsOf } from '../../../lib/engine/route';
import { command } from '../../../lib/words/en/command';
import { mistakes } from '../../../lib/words/en/mistakes';
import { statesIn, type Case, type Cases } from '../../../lib/trial/cases';
import { leastForetold, type Inquiry, type Sketch } from './inquiry';

// The first wastes all that the second does, and more.
const suspects = ['no-visited', 'late-marking'] as const;
type Suspect = (typeof suspects)[number];

// Fewer states than this trouble no program.
const manyStates = 500_000;
const lightStates = manyStates / 20;

/** The layer by which the mistaken search has very many states, if it ever has. */
function overrun(cases: Cases, kind: Suspect, each: Case): number | undefined {
  const search = cases.searchWith({ kind }, each);
  while (search.search.status() === 'running' && search.states <= manyStates) search.run(0);
  search.delete();
  return search.states > manyStates ? search.layerCount : undefined;
}

const sketches = (kind: Suspect): Sketch[] =>
  [12, 15, 20, 30, 40, 40].flatMap((side) => [
    { flavour: 'long', side, mostStates: lightStates, effort: 300_000 },
    { flavour: 'exposing', side, mostStates: lightStates, mistake: { kind } },
  ]);

async function holds(inquiry: Inquiry, kind: Suspect): Promise<boolean> {
  const { cases, evidence } = inquiry.referee;
  const overruns = (each: Case): boolean => overrun(cases, kind, each) !== undefined;
  if (!inquiry.failed.cases.some(overruns)) return false;
  // With no visited set, it could not have finished a case that has a cycle and no way.
  const hopeless = evidence.exhibits.filter(({ moves }) => moves === undefined);
  if (kind === 'no-visited' && hopeless.some(overruns)) return false;

  // The waste grows by a factor each layer, so no program with the mistake gets through these.
  const isRuinous = (each: Case): boolean =>
    (overrun(cases, kind, each) ?? Infinity) <= (2 / 3) * stepsOf(each.moves ?? '');
  const attempts = await inquiry.put(sketches(kind), leastForetold, isRuinous);
  return attempts.length === leastForetold && attempts.every(({ run }) => run.ending !== 'done');
}

export async function wasteLead(inquiry: Inquiry): Promise<string[]> {
  const states = statesIn(inquiry.failed.cases);
  if (states > lightStates) return [];
  for (const kind of suspects) {
    if (await holds(inquiry, kind))
      return [command.stress.wasteful(states), `  - ${mistakes[kind]}`];
  }
  return [];
}
