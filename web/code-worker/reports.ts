// What the worker of My code is asked, and what it tells the page.
import type { Check } from '../../lib/check/check';
import type { LayerBatch, PuzzleKind, Scene, State } from '../../lib/engine';
import type { Refusal } from '../../lib/program/common/messages';
import type { Language } from '../../lib/text/source';
import type { Comparison } from '../../lib/trace/difference';
import type { Placement } from '../../lib/trace/placement';
import type { Verdict } from '../../lib/trace/study';
import type { Hint } from '../../lib/trial/hints';

export interface Code {
  source: string;
  language: Language;
}

/** `puzzle` is absent where the program is held to no problem. */
export interface Task {
  text: string;
  puzzle: string | undefined;
  /** Whether the text fits other problems too, so that no line may be blamed. */
  isInDoubt: boolean;
  memoryMb: number;
}

export type Progress =
  | { phase: 'starting' | 'building' | 'running' | 'following' }
  | { phase: 'fetching'; done: number; all: number }
  | { phase: 'hunting'; done: number; all: number; seconds: number }
  | { phase: 'shrinking'; length: number };

export type Unbuilt = { kind: 'refused'; refusal: Refusal } | { kind: 'hung' | 'unavailable' };

export type Ran =
  | { kind: 'ran'; verdict: Verdict; language: Language; isWatchable: boolean; atFault: number[] }
  | { kind: 'pasted'; isTooNew: boolean; check: Check | undefined; atFault: number[] };

export type Hunted =
  | { kind: 'passed'; cases: number; runs: number }
  | { kind: 'caught'; input: string; hints: Hint[]; doubt: 'unusual' | 'heavy' | undefined };

/** One search, ready for the stage. */
export interface Shown {
  /** To ask about it by. */
  id: number;
  index: number;
  /** The pushes of the run's first searches. */
  sizes: number[];
  pushes: number;
  pops: number;
  offBoard: number;
  isCut: boolean;
  /** The kind of any grid, for a board of no problem. */
  kind: PuzzleKind;
  scene: Scene | undefined;
  placement: Placement | undefined;
  columns: string[];
  layers: LayerBatch;
  start: State;
  /** Only where the output is wrong. */
  comparison: Comparison | undefined;
  /** The program's states that the difference is about. */
  focus:
    { state: State; from: State | undefined; node: number; verb: 'pushed' | 'popped' } | undefined;
  needsCompany: boolean;
}
