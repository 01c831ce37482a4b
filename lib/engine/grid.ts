// What a user may say of a grid whose marks mean nothing by themselves.
import * as v from 'valibot';

/** The id of the problem that reads any grid. */
export const anyGrid = 'grid';
export const gaits = ['4', '8', 'knight'] as const;

export const mostBreaks = 1000;
export const mostKeys = 9;

/** The setting that lists the marks of each role but floor. */
export const listOfRole = {
  wall: 'walls',
  start: 'starts',
  goal: 'goals',
  key: 'keys',
  door: 'doors',
  fire: 'fires',
  cracked: 'cracked',
  cost: 'costs',
} as const;

/** Those that are never guessed. */
export const furtherRoles = ['key', 'door', 'fire', 'cracked', 'cost'] as const;

const marks = v.optional(v.array(v.string()));
const coordinate = v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(2 ** 31 - 1));
const cell = v.optional(v.object({ row: coordinate, col: coordinate }));

/** What is left out is guessed. A cell outranks marks, and no goals at all ask for every distance. */
export const gridSettings = v.object({
  walls: marks,
  starts: marks,
  goals: marks,
  keys: marks,
  doors: marks,
  fires: marks,
  cracked: marks,
  costs: marks,
  /** How many cracked walls may be broken. */
  breaks: v.optional(v.pipe(coordinate, v.maxValue(mostBreaks))),
  start: cell,
  goal: cell,
  moves: v.optional(v.picklist(gaits)),
});

export type GridSettings = v.InferOutput<typeof gridSettings>;

export interface ReadOptions {
  /** Ids, the most wanted first, to choose by where a text fits several problems. */
  preferred?: string[];
  grid?: GridSettings;
}
