// Everything that the page asks of the engine. Long work is done a slice at a time, and the page
// asks for each next slice, so to cancel it only has to stop asking.
import type { Engine } from '../../lib/engine';
import { charting } from './charting';
import { debugging } from './debugging';
import { editing } from './editing';
import { inspecting } from './inspecting';
import { racing } from './racing';
import { searching } from './searching';
import { Session } from './session';

export function createService(engine: Engine) {
  const session = new Session(engine);
  return {
    ...searching(session),
    ...inspecting(session),
    ...editing(session),
    ...debugging(session),
    ...charting(session),
    ...racing(session),
  };
}

export type Service = ReturnType<typeof createService>;
