// The view of each puzzle, found by its folder.
import { lookUp } from '../lib/words/lookup';
import type { MakeView } from '../paint/view';

const views = import.meta.glob<MakeView>('./*/view.ts', { import: 'view', eager: true });

export const viewOf: MakeView = (kind, ways) =>
  lookUp(views, `./${kind.puzzle}/view.ts`)(kind, ways);
