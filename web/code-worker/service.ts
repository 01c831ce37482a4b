// Everything that My code asks of its worker. A request ends the one before it.
import { checkOutput, type Check, type Printed } from '../../lib/check/check';
import type { Engine } from '../../lib/engine';
import { anyGrid } from '../../lib/engine/grid';
import { kindOf } from '../../lib/engine/kinds';
import { JudgeInput } from '../../lib/judge-input';
import { Workshop, type Runnable } from '../../lib/program/workshop';
import type { Comparison } from '../../lib/trace/difference';
import type { Followed, Wish } from '../../lib/trace/follow';
import { readTrace, type Trace } from '../../lib/trace/reader';
import { casesAtFault, comparisonOf, Study, type Subject } from '../../lib/trace/study';
import { layersOf } from '../../lib/trace/tree';
import { nowhere } from '../../lib/tree/chart';
import { Interruption, unlessInterrupted } from '../../lib/trial/interrupt';
import { huntFor } from './hunting';
import { lookupsOf, type Lookups } from './lookups';
import type { Hunted, Code, Progress, Ran, Shown, Task, Unbuilt } from './reports';
import { spawnIn, type Sandbox } from './spawn';

const mostListed = 100;

function focusOf(comparison: Comparison | undefined, { stateOfNode }: Lookups): Shown['focus'] {
  if (comparison?.outcome !== 'differs') return undefined;
  const { difference } = comparison;
  const verb = difference.kind === 'missing' ? 'popped' : 'pushed';
  const node = (difference.kind === 'missing' ? difference.from : difference.pushed)?.node ?? 0;
  return {
    node,
    verb,
    state: stateOfNode(node),
    from: difference.kind === 'illegal' ? stateOfNode(difference.from.node) : undefined,
  };
}

export class CodeService {
  #workshop: Workshop | undefined;
  #latest = new AbortController();
  /** That of the request which is being worked on. */
  #signal = this.#latest.signal;
  #underWay: Promise<unknown> = Promise.resolve();
  #held:
    | {
        study: Study;
        known: JudgeInput | undefined;
        atFault: number[];
        check?: Check;
        pasted?: Trace;
      }
    | undefined;
  #shown: { id: number; lookups: Lookups } | undefined;

  constructor(
    private readonly engine: Engine,
    private readonly tell: (progress: Progress) => void,
  ) {}

  attach(sandbox: Sandbox): void {
    this.#workshop = new Workshop(
      spawnIn(sandbox, (done, all) =>
        this.tell(done < all ? { phase: 'fetching', done, all } : { phase: 'starting' }),
      ),
    );
  }

  cancel(): void {
    this.#latest.abort(new Interruption());
  }

  run(program: Code, task: Task): Promise<Ran | Unbuilt | undefined> {
    return this.#alone(async () => {
      const built = await this.#build(program);
      if ('kind' in built) return built;
      this.tell({ phase: 'running' });
      const held = this.#hold(task, {
        source: program.source,
        slowness: built.slowness,
        run: (input, seconds, onTrace) =>
          built.run(input, { seconds, onTrace, signal: this.#signal }),
      });
      const verdict = await held.study.judge();
      held.atFault = task.isInDoubt ? [] : casesAtFault(verdict);
      held.check = verdict.judged?.check;
      return {
        kind: 'ran',
        verdict,
        language: program.language,
        isWatchable: built.isWatchable,
        atFault: held.atFault,
      };
    });
  }

  /** A trace in place of a program, with what the program printed if that is known. */
  take(text: string, task: Task, printed: Printed | undefined): Promise<Ran | undefined> {
    return this.#alone(() => {
      const held = this.#hold(task, {
        source: '',
        slowness: 1,
        isRecording: true,
        run: () => Promise.reject(new Interruption()),
      });
      const pasted = (held.pasted = readTrace(text));
      const check = (held.check = held.known && printed && checkOutput(held.known, [printed]));
      held.atFault =
        check?.verdicts.flatMap(({ grade, index }) => (grade === 'wrong' ? index : [])) ?? [];
      return Promise.resolve({
        kind: 'pasted',
        isTooNew: pasted.isTooNew,
        check,
        atFault: held.atFault,
      });
    });
  }

  /** `null` where the program made no search. */
  follow(caseIndex: number, wish: Wish): Promise<Shown | null | undefined> {
    return this.#alone(async () => {
      if (!this.#held) return undefined;
      this.tell({ phase: 'following' });
      const { study, atFault, pasted, known, check } = this.#held;
      const share = pasted && shareOf(pasted, caseIndex, known?.summary.cases.length ?? 1);
      const isWrong = atFault.includes(caseIndex);
      const { trace, outcome, needsCompany } = pasted
        ? { trace: share ?? pasted, outcome: { ending: 'done' } as const, needsCompany: false }
        : await study.recordCase(caseIndex, isWrong);
      const followed = await study.follow(trace, caseIndex, wish);
      const isCompared = followed && isWrong && (!pasted || !!share);
      return followed
        ? this.#show(
            followed,
            isCompared ? comparisonOf(followed, outcome, check?.verdicts[caseIndex]) : undefined,
            needsCompany,
          )
        : null;
    });
  }

  hunt(program: Code, puzzle: string): Promise<Hunted | Unbuilt | undefined> {
    return this.#alone(async () => {
      const built = await this.#build(program);
      return 'kind' in built
        ? built
        : huntFor(this.engine, kindOf(this.engine, puzzle), built, this.#signal, this.tell);
    });
  }

  /** Nothing where another search has been shown since. */
  ask(id: number, question: keyof Lookups, args: unknown[]): { answer: unknown } | undefined {
    if (this.#shown?.id !== id) return undefined;
    return { answer: (this.#shown.lookups[question] as (...args: unknown[]) => unknown)(...args) };
  }

  /** Nothing where it is cancelled. */
  #alone<Result>(work: () => Promise<Result>): Promise<Result | undefined> {
    this.cancel();
    const controller = (this.#latest = new AbortController());
    const result = this.#underWay
      .then(() => {
        this.#signal = controller.signal;
        return this.#signal.aborted ? undefined : work();
      })
      .catch(unlessInterrupted);
    this.#underWay = result.catch(() => undefined);
    return result;
  }

  async #build({ source, language }: Code): Promise<Runnable | Unbuilt> {
    const signal = this.#signal;
    this.tell({ phase: 'starting' });
    try {
      const built = await this.#workshop?.build(source, language, signal, () =>
        this.tell({ phase: 'building' }),
      );
      return !built
        ? { kind: 'hung' }
        : 'remarks' in built
          ? { kind: 'refused', refusal: built }
          : built;
    } catch (error) {
      signal.throwIfAborted();
      console.warn(error);
      return { kind: 'unavailable' };
    }
  }

  #hold({ text, puzzle, memoryMb }: Task, subject: Subject) {
    this.#held?.study.delete();
    this.#held?.known?.delete();
    this.engine.setMemoryBudget(memoryMb);
    const known = puzzle ? new JudgeInput(this.engine, text, puzzle) : undefined;
    this.#held = { study: new Study(this.engine, subject, text, known), known, atFault: [] };
    return this.#held;
  }

  #show(followed: Followed, comparison: Comparison | undefined, needsCompany: boolean): Shown {
    const { trace, index, values, scene, placement } = followed;
    const { tree, lookups } = lookupsOf(followed);
    const id = (this.#shown?.id ?? 0) + 1;
    this.#shown = { id, lookups };
    return {
      id,
      index,
      sizes: trace.searches.slice(0, mostListed).map(({ size }) => size),
      pushes: values.traced.size,
      pops: values.traced.pops.length,
      offBoard: tree.cells.filter((cell) => cell === nowhere).length,
      isCut: trace.isCut,
      kind: kindOf(this.engine, anyGrid),
      scene,
      placement,
      columns: values.namesOfColumns,
      layers: layersOf(tree),
      start: lookups.stateOfNode(0),
      comparison,
      focus: focusOf(comparison, lookups),
      needsCompany,
    };
  }
}

/** A case's part of a trace of them all, where each has as many searches. */
function shareOf(trace: Trace, index: number, cases: number): Trace | undefined {
  const each = trace.searches.length / cases;
  return Number.isInteger(each)
    ? { ...trace, searches: trace.searches.slice(each * index, each * (index + 1)) }
    : undefined;
}
