// A program that prints its answer only from inside the search, and so has none for no way.
import { caseLabel } from '../../../lib/check/claim';
import { command } from '../../../lib/words/en/command';
import type { Attempt } from '../../../lib/trial/referee';
import { leastForetold, type Inquiry, type Sketch } from './inquiry';

const sketches = (flavour: Sketch['flavour']): Sketch[] =>
  [5, 6, 6, 7, 7].map((side) => ({ flavour, side, mostStates: 200_000 }));

const isSilent = ({ run }: Attempt): boolean =>
  run.ending === 'done' && run.output.trim().replace(caseLabel, '') === '';

export async function silenceLead(inquiry: Inquiry): Promise<string[]> {
  const { failed } = inquiry;
  if (!isSilent(failed)) return [];
  const withWay = await inquiry.put(sketches('solvable'), 3);
  if (withWay.some(isSilent) || failed.cases.some(({ moves }) => moves !== undefined)) return [];
  const withNone = await inquiry.put(sketches('impossible'), 3);
  const holds =
    Math.min(withWay.length, withNone.length) >= leastForetold && withNone.every(isSilent);
  return holds ? [command.stress.silentOnNoWay(withNone.length, withWay.length)] : [];
}
