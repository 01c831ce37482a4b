// The known mistakes that would explain a failure, in words.
import { diagnose, type Diagnosis } from '../../lib/check/diagnose';
import { wastefulMistakes } from '../../lib/check/waste';
import type { GivenMistake } from '../../lib/engine';
import { makeCase } from '../../lib/generate';
import { wordMistake } from '../../lib/words';
import { command } from '../../lib/words/en/command';
import { diagnosis as words, mistakes, omitted, slips } from '../../lib/words/en/mistakes';
import { finish } from '../../lib/work';
import { statesIn, type Case, type Cases } from './cases';
import { exhibitsOf, mostExhibitStates, type Exhibit } from './evidence';
import { unlessInterrupted } from './interrupt';
import type { Failed, Referee } from './referee';

const examinedSides = [5, 6, 6, 7];

const listed = (title: string, list: GivenMistake[]): string[] => [
  title,
  ...list.map((mistake) => `  - ${wordMistake({ mistakes, omitted, slips }, mistake)}`),
];

function diagnoseAll(cases: Cases, exhibits: Exhibit[]): Diagnosis | undefined {
  const verdicts = exhibits.map(({ verdict }, index) => ({ ...verdict, index }));
  return cases.read(exhibits, (input) =>
    finish(diagnose(cases.engine, input, { verdicts, notes: [] })),
  );
}

/** Runs the program on more cases that each lead gets wrong. A false lead seldom survives them. */
async function crossExamine(referee: Referee, leads: GivenMistake[]): Promise<void> {
  const { engine, judge } = referee.cases;
  for (const mistake of leads) {
    for (const [number, side] of examinedSides.entries()) {
      const recipe = { seed: 1, number, side, mistake, mostStates: mostExhibitStates };
      const made = finish(makeCase(engine, judge.id, { ...recipe, flavour: 'exposing' }));
      const solved = made && referee.cases.solve(made.text);
      if (solved && (await referee.attempt([solved])).flaw === 'time-out') return;
    }
  }
}

async function leadsForWrongAnswer(referee: Referee, failed: Failed): Promise<string[]> {
  const { cases, evidence } = referee;
  const shown = exhibitsOf(failed);
  const diagnoseSoFar = (): Diagnosis | undefined =>
    diagnoseAll(cases, [...shown, ...evidence.exhibits]);
  await crossExamine(referee, diagnoseSoFar()?.leads ?? []).catch(unlessInterrupted);
  const overall = diagnoseSoFar();
  if (overall?.leads.length) return listed(words.leads, overall.leads);
  const trend = overall?.trend ? [words.trends[overall.trend]] : [];
  if (overall?.nearLeads.length) return [...trend, ...listed(words.nearLeads, overall.nearLeads)];
  // Which states a short key loses depends on the order of the moves, so few match everywhere.
  const here = diagnoseAll(cases, shown)?.leads ?? [];
  return [...trend, ...(here.length > 0 ? listed(command.stress.looseLeads, here) : [words.none])];
}

function leadsForWaste({ cases, evidence }: Referee, failed: Failed): string[] {
  const wastefulOn = (some: Case[]): GivenMistake[] =>
    cases.read(some, (input) => finish(wastefulMistakes(cases.engine, input, statesIn(some))));
  const isEndless = ({ kind }: GivenMistake): boolean => kind === 'no-visited';
  // With no visited set, it could not have finished a case that has a cycle and no way.
  const hasVisitedSet = evidence.exhibits.some(
    (exhibit) => exhibit.moves === undefined && wastefulOn([exhibit]).some(isEndless),
  );
  const leads = wastefulOn(failed.cases).filter((each) => !(hasVisitedSet && isEndless(each)));
  return leads.length > 0 ? listed(command.stress.wasteful(statesIn(failed.cases)), leads) : [];
}

export async function leadsFor(referee: Referee, failed: Failed): Promise<string[]> {
  if (failed.flaw === 'wrong') return leadsForWrongAnswer(referee, failed);
  return failed.flaw === 'time-out' || failed.flaw === 'crash'
    ? leadsForWaste(referee, failed)
    : [];
}
