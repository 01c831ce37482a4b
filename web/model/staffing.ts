// The page's hands for the cases of an input. The searches on show have first call on the memory
// budget, and the other cases share what they leave.
import type { Answer } from '../../lib/case-search';
import { helpersFor, type Helper, type Staffing } from '../../lib/crew';
import type { Source } from '../worker/session';
import type { Connector, Solver } from '../worker/solver';
import type { WatchedCase } from './watched-case';

// No tool waits on a helper, and after each slice it may wait for a frame.
const helperSliceMs = 30;

export function staffingOf(
  connector: Connector,
  solver: Solver,
  source: Source,
  watched: WatchedCase | undefined,
): Staffing<Answer> {
  let heldMb = 0;

  function hire(): Helper<Answer> {
    const helper = connector.hire();
    let read: Promise<unknown> | undefined;
    return {
      async hand(...request) {
        void solver.heldMb().then((held) => (heldMb = held));
        await (read ??= helper.solver.read(source));
        return helper.solver.answer(...request, helperSliceMs);
      },
      stop: helper.stop,
    };
  }

  return {
    async lead(indices, shareMb) {
      if (!watched || indices[0] !== watched.index) return solver.answer(indices, shareMb);
      if (watched.searching.value) await watched.advance();
      return { answers: watched.answer.value ? [watched.answer.value] : [], usedMb: 0 };
    },
    hire,
    mostHelpers: helpersFor(connector.cores, source.memoryMb),
    roomMb: () => source.memoryMb - heldMb,
  };
}
