// Text that arrives from outside is a program, a link, the name of a problem, or input.
import { isProgram } from '../../lib/text/source';
import { mayName } from '../finder/naming';
import type { Moment } from '../links/format';
import { fragmentsIn } from '../links/recognise';
import type { App } from './app';
import type { Document } from './document';
import { arrivalAt } from './moment';

export function openText(app: App, text: string, puzzle: string): void {
  const fragments = fragmentsIn(text);
  if (isProgram(text)) app.toolbox.hand(text);
  else if (fragments) void openLink(app, fragments);
  else if (mayName(text)) void openUnlessNamed(app, { text, puzzle });
  else if (app.input.admits(text)) app.input.add({ text, puzzle });
}

/** Takes the first fragment that is whole. Returns false where the link is refused. */
export async function openLink(app: App, fragments: string[]): Promise<boolean> {
  const isLatest = app.input.request();
  const format = await import('../links/format').catch(() => undefined);
  if (!format) return false;
  for (const fragment of fragments) {
    const moment = await format.readFragment(fragment);
    if (!isLatest()) return true;
    if ('text' in moment) {
      showMoment(app, fragment, moment);
      return true;
    }
    if (fragment === fragments.at(-1)) app.input.refusal.value = { cause: moment };
  }
  return false;
}

async function openUnlessNamed({ input, chooser }: App, document: Document): Promise<void> {
  const isLatest = input.request();
  if (!(await chooser.pickNamed(document.text)) && isLatest()) input.add(document);
}

function showMoment(app: App, fragment: string, moment: Moment): void {
  const { text, puzzle, grid } = moment;
  app.toolbox.open.value = undefined;
  app.presenting.value = moment.presenting;
  // An embed's link that is pasted into the whole page stays the whole page's.
  const id = fragment.replace(/&embed\b/, '');
  const arrival = arrivalAt(app, moment);
  app.input.visit({ kind: 'address', id }, { text, puzzle, grid }, moment.case - 1, arrival);
  if (moment.program !== undefined && !app.isEmbedded) app.toolbox.hand(moment.program, true);
}
