// What a comparison finds, as plain data that the page and the command both put into words.
import type { Refusal, State, Way } from '../engine';

/** A push or a pop of the program. */
export interface Deed {
  node: number;
  line: number;
  values: string;
}

/** A state of the puzzle, and where it is in the program's own terms. */
export interface Truth {
  state: State;
  place: string;
}

/** Where the cell is right: the value that is not, and what such a state has elsewhere. */
export interface Odd {
  given: string;
  usual: string;
}

export type Difference = { line: number } & (
  | { kind: 'start'; pushed: Deed | undefined; start: Truth; odd?: Odd }
  | {
      kind: 'illegal';
      pushed: Deed;
      from: Deed;
      before: State;
      /** The move that seems to have been meant. */
      meant: { way: Way; refusal: Refusal | undefined; next: Truth | undefined } | undefined;
      odd?: Odd;
    }
  | {
      kind: 'missing';
      from: Deed;
      before: State;
      way: Way;
      next: Truth;
      isOnRoute: boolean;
      /** The values of another state on that cell, which was pushed. */
      namesake: string | undefined;
      /** The lines that threw a move away in that turn: only this move's, where that can be told. */
      skips: number[];
      isTold: boolean;
      /** Where each turn tries too few moves. */
      tried: { count: number; all: number } | undefined;
    }
  | { kind: 'detour'; pushed: Deed; state: State; least: number }
  | { kind: 'repeat'; pushed: Deed; state: State; times: number }
);

export type Comparison =
  | { outcome: 'differs'; difference: Difference }
  /** `last` is the last pop, and `isNearGoal` whether that is the goal or one move from it. */
  | { outcome: 'agrees'; last: Deed | undefined; isNearGoal: boolean; hasWaiting: boolean }
  | { outcome: 'backwards' | 'unmatched' | 'tooLarge' };
