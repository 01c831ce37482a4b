// What a state holds besides its cell, in words: above all, how it differs from those beside it.
import type { Words } from '../../catalogue';
import type { Omission, State } from '../../lib/engine';
import { lookUp } from '../../lib/words/lookup';
import type { WatchedCase } from './watched-case';

/** For each field of the key, the values of its parts, less those that a mistake leaves out. */
export function valuesOf(
  { fields }: WatchedCase,
  { key }: State,
  omissions: Omission[] = [],
): number[][] {
  const [, ...texts] = key.split('-');
  return fields.map(({ name, parts, bitsPerPart }, field) => {
    const bits = BigInt(`0x0${texts[field] ?? ''}`);
    const kept = parts.slice(0, omissions.find(({ field }) => field === name)?.kept);
    return kept.map((_, part) =>
      Number(BigInt.asUintN(bitsPerPart, bits >> BigInt(part * bitsPerPart))),
    );
  });
}

/** A few words for each state. A field is spoken of only while those before it leave a doubt. */
export function tellApart(
  words: Words,
  watched: WatchedCase,
  states: State[],
  omissions?: Omission[],
): string[] {
  const values = states.map((state) => valuesOf(watched, state, omissions));
  const said = states.map((): string[] => []);
  watched.fields.forEach(({ name, parts }, field) => {
    const soFar = said.map((phrases) => phrases.join());
    values.forEach((own, index) => {
      const peers = values.filter((_, other) => soFar[other] === soFar[index]);
      const told = (own[field] ?? []).map((value, part) => {
        const [cell] = parts[part]?.cells ?? [];
        return {
          part,
          value,
          atStart: parts[part]?.value ?? 0,
          cell: cell ? watched.nameOf(cell, words.board) : '',
          asCell: watched.nameOf(
            { row: Math.floor(value / watched.scene.cols), col: value % watched.scene.cols },
            words.board,
          ),
          isTelling: peers.some((peer) => peer[field]?.[part] !== value),
        };
      });
      const isNeeded = soFar[index] === '' || told.some(({ isTelling }) => isTelling);
      if (told.length > 0 && isNeeded) said[index]?.push(lookUp(words.fields, name).summary(told));
    });
  });
  return said.map((phrases) => phrases.filter(Boolean).join(' · '));
}

/** For small boards side by side, whose cells may differ too. */
export function captionsOf(words: Words, watched: WatchedCase, states: State[]): string[] {
  if (watched.program) return states.map(({ label }) => (watched.view.paintPortrait ? '' : label));
  const cells = states.map(({ cell, label }) =>
    label || watched.view.isCovered ? '' : watched.nameOf(cell, words.board),
  );
  const { leader } = watched.view;
  const saysCell = new Set(cells).size > 1;
  return tellApart(words, watched, states).map((held, at) =>
    (leader ? [leader, cells[at], held] : [saysCell && cells[at], held])
      .filter(Boolean)
      .join(leader ? ' ' : ' · '),
  );
}

export const nameOfState = (
  { list, board }: Words,
  watched: WatchedCase,
  { label, cell, layer }: State,
): string => (label ? list.named(label, layer) : list.state(watched.nameOf(cell, board), layer));
