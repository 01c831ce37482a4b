// Ties the view model to the saved inputs.
import { firstExample } from '../../puzzles';
import type { App } from '../model/app';
import type { Place } from '../model/document';
import type { SavedInputs } from './inputs';

/** Lists the saved inputs and keeps that list current. Returns what a new tab should show. */
export async function startFrom(saved: SavedInputs, { recent, input }: App): Promise<Place> {
  // Where storage is refused, the list says so.
  await saved.migrate().catch(console.warn);
  saved.listen((news) => void recent.refresh(news));
  const [last] = await Promise.all([saved.lastPlace().catch(() => undefined), recent.refresh()]);
  input.place.subscribe((shown) => {
    if (shown && shown.kind !== 'address') saved.keepLastPlace(shown).catch(console.warn);
  });

  if (last?.kind === 'example') return last;
  const entry = recent.headings.value.find(({ id }) => id === last?.id) ?? recent.own;
  return entry ? { kind: 'entry', id: entry.id } : { kind: 'example', id: firstExample.id };
}
