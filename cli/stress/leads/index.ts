// What may be behind a failure. A lead is given only if it fits all that the program has done, and
// then foretells what it does on cases that are made afterwards.
import { blamesTheSearch } from '../../../lib/check/diagnose';
import { command } from '../../../lib/words/en/command';
import { showProgress } from '../../common/progress';
import { unlessInterrupted } from '../../../lib/trial/interrupt';
import type { Failed, Referee } from '../../../lib/trial/referee';
import { answerLeads } from './answers';
import { Inquiry } from './inquiry';
import { silenceLead } from './silence';
import { wasteLead } from './waste';

async function inquire(inquiry: Inquiry): Promise<string[]> {
  const { flaw, check } = inquiry.failed;
  if (flaw === 'time-out' || flaw === 'crash') return wasteLead(inquiry);
  const silence = await silenceLead(inquiry);
  // A route that is only printed wrongly has had its cause named already.
  const isUnexplained = flaw === 'wrong' && check.verdicts.some(blamesTheSearch);
  return silence.length === 0 && isUnexplained ? answerLeads(inquiry) : silence;
}

export async function leadsFor(referee: Referee, failed: Failed, seed: number): Promise<string[]> {
  showProgress(command.stress.progress.inquiring);
  return (await inquire(new Inquiry(referee, failed, seed)).catch(unlessInterrupted)) ?? [];
}
