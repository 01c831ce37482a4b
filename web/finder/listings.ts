// Each problem as one judge lists it, under its titles in every language.
import type { Words } from '../../catalogue';
import { languages } from '../../catalogue/languages';
import { lookUp } from '../../lib/words/lookup';
import { problems } from '../../puzzles';

export interface Listing {
  id: string;
  /** With its number. Empty where no judge has the problem. */
  judge: string;
  url?: string;
  /** Folded, like `titles`: the judge and the number, however they are called. */
  labels: string[];
  titles: string[];
  family: string;
}

/** Only the letters and digits, so that spacing, case, punctuation and width make no difference. */
export const folded = (text: string): string =>
  text
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');

/** What else people call a judge, whichever language the page is in. */
const nicknames: Record<string, string[]> = {
  Baekjoon: ['BOJ'],
  Bailian: ['百练', '百練'],
  Codeforces: ['CF'],
  HDU: ['杭电', '杭電'],
  LeetCode: ['力扣', 'LC'],
  Luogu: ['洛谷'],
  POJ: ['PKU'],
  一本通: ['信息学奥赛一本通', 'ybt'],
};

function labelsOf(judge: string): string[] {
  const [name = ''] = judge.split(' ');
  return [name, ...(nicknames[name] ?? [])].map((each) => folded(judge.replace(name, each)));
}

/** A problem's own judge comes before its twins. */
export function listingsIn(catalogues: Words[]): Listing[] {
  return problems.flatMap(({ id, puzzle, source, twins }) => {
    const cards = catalogues.map((words) => lookUp(words.problems, id));
    const titles = cards.flatMap(({ name, title }) => [folded(name), folded(title)]);
    return [source ?? { judge: '' }, ...twins].map((place) => ({
      ...place,
      id,
      labels: labelsOf(place.judge),
      titles,
      // A puzzle that is named after one problem must not hide that among its kin.
      family: problems.some((each) => each.id === puzzle) ? '' : puzzle,
    }));
  });
}

/** Fetches the other languages. One that does not come is left out. */
export async function everyListing(): Promise<Listing[]> {
  const loads = await Promise.allSettled(Object.values(languages).map(({ load }) => load()));
  return listingsIn(loads.flatMap((load) => (load.status === 'fulfilled' ? load.value : [])));
}
