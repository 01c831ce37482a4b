// Leads for wrong answers: the known mistakes that give them, or else what they have in common.
import { range } from 'd3-array';
import { checkOutput, isAccepted } from '../../../lib/check/check';
import { diagnose } from '../../../lib/check/diagnose';
import { trendOf } from '../../../lib/check/trend';
import type { Mistake } from '../../../lib/engine';
import { wordMistake } from '../../../catalogue';
import { stepsOf } from '../../../lib/engine/route';
import { command } from '../../../lib/words/en/command';
import { en } from '../../../catalogue/en';
import { finish } from '../../../lib/work';
import type { Case, Cases } from '../../../lib/trial/cases';
import { mostExhibitStates as mostStates } from '../../../lib/trial/evidence';
import { longRecipe } from '../../../lib/trial/plan';
import { leastForetold, type Inquiry, type Sketch } from './inquiry';

const words = en.diagnosis;
const nameOf = (mistake: Mistake): string => wordMistake(en, mistake);

// The shrunk case has little on it, and many mistakes agree there.
const fuller: Sketch[] = [6, 7, 7, 8, 8, 10].map((side) => ({
  flavour: 'solvable',
  side,
  mostStates,
}));

const exposing = (mistake: Mistake): Sketch[] =>
  [
    ...[5, 6, 6, 7, 7, 8].map((side) => ({ side, mostStates })),
    // A key that leaves out very little goes wrong only on rare, cramped boards.
    ...[5, 6, 6, 6].map((side) => ({ side, mostStates: 1500, effort: 30_000_000 })),
  ].map((limits) => ({ ...limits, flavour: 'exposing', mistake }));

// With no climb, which would drive the goal into a corner every time.
const plain: Sketch[] = range(12).map((turn) => ({
  flavour: 'solvable',
  side: 5 + (turn % 3),
  mostStates,
  effort: 0,
}));

/** Whether the mistake leaves the case's answer right. */
function spares(cases: Cases, mistake: Mistake, each: Case): boolean {
  const search = cases.searchWith(mistake, each);
  search.run(0);
  const text = search.answer(1)?.output;
  search.delete();
  if (text === undefined) return false;
  const run = { firstCase: 0, routes: [each.moves], text };
  return cases.read([each], (input) => isAccepted(checkOutput(input, [run])));
}

function suspectsOf({ referee: { cases }, exhibits }: Inquiry): Mistake[] {
  const verdicts = exhibits.map(({ verdict }, index) => ({ ...verdict, index }));
  const check = { verdicts, notes: [] };
  return cases.read(exhibits, (input) => finish(diagnose(cases.engine, input, check)))?.leads ?? [];
}

/** Each suspect's cases also try the others, so the list is drawn up anew after each. */
async function confirmedMistakes(inquiry: Inquiry): Promise<string[]> {
  const hasForetold = new Map<string, boolean>();
  for (;;) {
    const suspects = suspectsOf(inquiry);
    const next = suspects.find((suspect) => !hasForetold.has(nameOf(suspect)));
    if (!next) return suspects.map(nameOf).filter((name) => hasForetold.get(name));
    // A program that is always wrong would match on the cases that expose it.
    await inquiry.put(plain, leastForetold, (each) => spares(inquiry.referee.cases, next, each));
    const attempts = await inquiry.put(exposing(next), 3);
    const holds =
      attempts.length >= leastForetold && attempts.every(({ flaw }) => flaw === 'wrong');
    hasForetold.set(nameOf(next), holds);
  }
}

async function confirmedTrend(inquiry: Inquiry, freshFailures: number): Promise<string[]> {
  const { judge } = inquiry.referee.cases;
  const trendSoFar = (): ReturnType<typeof trendOf> =>
    trendOf(
      inquiry.exhibits.map(({ verdict }) => verdict),
      judge,
    );
  const trend = trendSoFar();
  if (trend === 'pastByte' || trend === 'pastShort') {
    const long = longRecipe(judge);
    const steps = stepsOf(inquiry.failed.cases[0]?.moves ?? '');
    const isLong = ({ moves = '' }): boolean => stepsOf(moves) >= steps;
    // The longest board of a size may be the same one every time.
    const sketches = range(8).map((cut) => ({
      ...long,
      side: Math.ceil(long.side * (1 - cut / 50)),
    }));
    const attempts = await inquiry.put(sketches, leastForetold, isLong);
    const holds = attempts.length >= leastForetold && trendSoFar() === trend;
    return [holds ? words.trends[trend] : command.stress.noLead];
  }
  if (!trend || trend === 'scant') return [command.stress.noLead];
  // These two only describe the answers. The others name a cause.
  if (trend === 'loses' || trend === 'gains') return [words.trends[trend], command.stress.noLead];
  return freshFailures >= leastForetold ? [words.trends[trend]] : [command.stress.noLead];
}

export async function answerLeads(inquiry: Inquiry): Promise<string[]> {
  const fresh = await inquiry.put(fuller, fuller.length);
  const names = await confirmedMistakes(inquiry);
  if (names.length === 0)
    return confirmedTrend(inquiry, fresh.filter(({ flaw }) => flaw === 'wrong').length);
  return [command.stress.leads(names.length), ...names.map((name) => `  - ${name}`)];
}
