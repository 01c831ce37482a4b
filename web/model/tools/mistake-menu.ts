// The mistakes that can be made in one case, and the nearest of them to a mistake made in another.
import type { Field, GivenMistake } from '../../../lib/engine';

export interface Menu {
  /** The fields of the case's key, besides the cell. */
  fields: Field[];
  slips: string[];
  /** A weighted search has costs in its place. */
  hasVisitedSet: boolean;
}

export const usualModulus = 101;

export function shortKey({ fields }: Menu): GivenMistake {
  const names = fields.length > 0 ? fields.map(({ name }) => name) : ['cell'];
  return { kind: 'short-key', omissions: names.map((field) => ({ field, kept: 0 })) };
}

/** How many of a field's first parts may be kept. Half of a row of flags is no natural thing to keep. */
export const mostKept = (field: Field | undefined): number =>
  field && field.bitsPerPart > 1 ? field.parts - 1 : 0;

/** Without a mistake that fits, the commonest: a visited set of cells alone. */
export function fitted(mistake: GivenMistake | undefined, menu: Menu): GivenMistake {
  if (!menu.hasVisitedSet)
    return {
      kind: 'slip',
      slip: menu.slips.find((slip) => slip === mistake?.slip) ?? menu.slips[0] ?? '',
    };
  const usual: GivenMistake = menu.fields.length > 0 ? shortKey(menu) : { kind: 'late-marking' };
  if (!mistake) return usual;
  if (mistake.kind === 'slip') return menu.slips.includes(mistake.slip ?? '') ? mistake : usual;
  if (mistake.kind !== 'short-key') return mistake;
  const omissions = mistake.omissions ?? [];
  const fieldOf = (name: string): Field | undefined =>
    menu.fields.find((field) => field.name === name);
  if (omissions.some(({ field }) => field !== 'cell' && !fieldOf(field))) return usual;
  return {
    kind: 'short-key',
    omissions: omissions.map(({ field, kept }) => ({
      field,
      kept: Math.min(kept, fieldOf(field)?.parts ?? 0),
    })),
  };
}
