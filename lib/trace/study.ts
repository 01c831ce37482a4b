// A program on one input: what it prints, whether that is right, and the searches that it makes.
import { answerTo } from '../borrow';
import {
  checkOutput,
  isAccepted,
  type CaseVerdict,
  type Check,
  type Printed,
} from '../check/check';
import type { Engine, Scene } from '../engine';
import { asInput } from '../generate';
import type { JudgeInput } from '../judge-input';
import type { Outcome } from '../program/workshop';
import { timeLimitOf } from '../trial/plan';
import { compare } from './compare';
import type { Comparison } from './difference';
import { boardsIn } from './grids';
import { followByLook, followByRules, type Followed, type Wish } from './follow';
import type { Matching } from './matching';
import { TraceReader, type Trace } from './reader';
import { rehearse } from './rehearsal';
import { rulesOf, type Rules } from './rules';

/** The program, or whatever stands for it. */
export interface Subject {
  source: string;
  /** How many times a judge's limit it gets. */
  slowness: number;
  /** Whether it is only the trace of a run, and so cannot be run. */
  isRecording?: boolean;
  run(input: string, seconds: number, onTrace?: (text: string) => boolean): Promise<Outcome>;
}

export interface Verdict {
  /** The last run, with what all printed. The judge of some problems runs a program once for each case. */
  outcome: Outcome;
  seconds: number;
  /** Nothing where the problem is not known, or a case has no answer within the budget. */
  judged: { check: Check; runs: Printed[] } | undefined;
}

const secondsForUnknown = 10;
const leastSeconds = 3;
// To write every push down is this much slower.
const tracingSlowness = 4;
// A smaller search shows too little of how the program names its states and orders its moves.
const pushesToLearnFrom = 400;
const mostRunsApart = 200;

export class Study {
  readonly #traces = new Map<string, Promise<Recorded>>();
  #rules: { index: number; rules: Rules } | undefined;
  #rehearsal: { matching: Matching | undefined } | undefined;
  #boards: Scene[] | undefined;

  /** `known` is the same text as a problem's cases, where the program is to be held to those. */
  constructor(
    private readonly engine: Engine,
    private readonly subject: Subject,
    private readonly text: string,
    private readonly known: JudgeInput | undefined,
  ) {}

  get #seconds(): number {
    const judge = this.known?.summary.kind.judge;
    return judge
      ? Math.max(leastSeconds, (this.subject.slowness * timeLimitOf(judge)) / 1000)
      : secondsForUnknown;
  }

  /** A run of cases as the judge would send them, whatever was pasted round them. */
  #fileOf(first: number, count: number): string {
    if (!this.known) return this.text;
    const { input, summary } = this.known;
    return asInput(
      summary.kind.judge,
      Array.from({ length: count }, (_, at) => input.text(first + at) ?? ''),
    );
  }

  /** The first case and the count of each file that the judge would send. */
  get #files(): [first: number, count: number][] {
    const { cases = [], kind } = this.known?.summary ?? {};
    if (!kind?.judge.oneCase) return [[0, cases.length]];
    return cases.slice(0, mostRunsApart).map((_, index) => [index, 1]);
  }

  #printed(text: string, firstCase: number, count: number): Printed | undefined {
    const routes: (string | undefined)[] = [];
    for (let index = firstCase; this.known && index < firstCase + count; index++) {
      const answer = answerTo(this.engine, this.known, index);
      if (answer?.output === undefined) return undefined;
      routes.push(answer.moves);
    }
    return this.known && { firstCase, routes, text };
  }

  async judge(): Promise<Verdict> {
    const seconds = this.#seconds;
    const runs: (Printed | undefined)[] = [];
    let outcome: Outcome | undefined;
    for (const [first, count] of this.#files) {
      const own = await this.subject.run(this.#fileOf(first, count), seconds);
      runs.push(this.#printed(own.ending === 'flood' ? '' : own.output, first, count));
      outcome = {
        ...own,
        output: (outcome?.output ?? '') + own.output,
        overrun: outcome?.overrun ?? own.overrun,
      };
      if (own.ending !== 'done') break;
    }
    if (!outcome) throw new RangeError('There is no case.');
    const isJudged = this.known && runs.every((run) => !!run);
    return {
      outcome,
      seconds,
      judged: isJudged ? { check: checkOutput(this.known, runs), runs } : undefined,
    };
  }

  /** In all the files that the judge would send. */
  async countPushes(): Promise<Pick<Trace, 'pushes' | 'isCut'>> {
    const total = { pushes: 0, isCut: false };
    for (const [first, count] of this.#files) {
      const { trace } = await this.#record(first, count);
      total.pushes += trace.pushes;
      total.isCut ||= trace.isCut;
    }
    return total;
  }

  async #traceOf(input: string, seconds: number): Promise<Recorded> {
    const reader = new TraceReader();
    const outcome = await this.subject.run(input, seconds, (text) => reader.read(text));
    return { outcome, trace: reader.end(outcome.ending !== 'time-out') };
  }

  #record(first: number, count: number): Promise<Recorded> {
    const input = this.#fileOf(first, count);
    const recorded =
      this.#traces.get(input) ?? this.#traceOf(input, tracingSlowness * this.#seconds);
    // A trace may take hundreds of megabytes, so only the latest is kept.
    this.#traces.clear();
    this.#traces.set(input, recorded);
    recorded.catch(() => this.#traces.delete(input));
    return recorded;
  }

  /** A case is run alone, so that every search is its own. If it fails only after others, they run first. */
  async recordCase(index: number, isWrong: boolean): Promise<Recorded & { needsCompany: boolean }> {
    const alone = await this.#record(index, 1);
    const printed =
      isWrong &&
      index > 0 &&
      alone.outcome.ending === 'done' &&
      this.#printed(alone.outcome.output, index, 1);
    if (!printed || !this.known || !isAccepted(checkOutput(this.known, [printed])))
      return { ...alone, needsCompany: false };
    const before = (await this.#record(0, index)).trace.searches.length;
    const { outcome, trace } = await this.#record(0, index + 1);
    return {
      outcome,
      trace: { ...trace, searches: trace.searches.slice(before) },
      needsCompany: true,
    };
  }

  /** With no wish: the search that fits the case best, or else the first. Nothing where there is none. */
  async follow(trace: Trace, caseIndex: number, wish: Wish = {}): Promise<Followed | undefined> {
    const { engine, known, subject } = this;
    if (!known)
      return followByLook(trace, subject.source, (this.#boards ??= boardsIn(this.text)), wish);
    if (this.#rules?.index !== caseIndex) {
      this.#rules?.rules.delete();
      this.#rules = { index: caseIndex, rules: rulesOf(engine, known, caseIndex) };
    }
    const { rules } = this.#rules;
    if (trace.pushes < pushesToLearnFrom && !this.#rehearsal && !subject.isRecording)
      this.#rehearsal = await rehearse(engine, known.summary.kind, subject.source, (input) =>
        this.#traceOf(input, leastSeconds),
      );
    return followByRules(trace, subject.source, rules, wish, this.#rehearsal?.matching);
  }

  delete(): void {
    this.#rules?.rules.delete();
    this.#rehearsal?.matching?.rules.delete();
    this.#rules = this.#rehearsal = undefined;
  }
}

export interface Recorded {
  outcome: Outcome;
  trace: Trace;
}

/** The cases that the program got wrong or never got to the end of. A slip of wording is not the search's. */
export function casesAtFault({ outcome: { lack }, judged }: Verdict): number[] {
  if (lack && lack.kind !== 'memory') return [];
  const verdicts = judged?.check.verdicts ?? [];
  if (judged?.check.notes.some(({ code }) => code === 'extra-lines')) return [];
  const wrong = verdicts.filter(
    ({ grade, cause }) => grade === 'wrong' && cause?.code !== 'unreadable',
  );
  // Those after the first may never have been read.
  const unanswered = verdicts.filter(({ grade }) => grade === 'missing').slice(0, 1);
  return [...wrong, ...unanswered].map(({ index }) => index);
}

/** `verdict` is on that case's output. Nothing where a run was cut short with no difference, which proves nothing. */
export function comparisonOf(
  { matching, trace }: Followed,
  { ending }: Pick<Outcome, 'ending'>,
  verdict?: CaseVerdict,
): Comparison | undefined {
  const findsNoWay = /^(way-missed|way-unprinted|missing)$/.test(verdict?.cause?.code ?? '');
  const hasEnded = ending === 'done' && !trace.isCut;
  const comparison: Comparison = matching
    ? compare(matching, { hasEnded, findsNoWay })
    : { outcome: 'unmatched' };
  return ending === 'done' || comparison.outcome === 'differs' ? comparison : undefined;
}
