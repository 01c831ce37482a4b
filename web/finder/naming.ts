// Tells the address or the title of a problem from judge input.
import { addressIn, leadsTo } from './addresses';
import { folded, type Listing } from './listings';

const longestName = 300;
const ofInput = /[\n=#*@]|\.\.|\[\[/;

/** A quick test, which spares nearly all input the wait for every language's titles. */
export function mayName(text: string): boolean {
  if (text.length > longestName) return false;
  const line = text.normalize('NFKC').trim();
  return !!addressIn(line) || (!ofInput.test(line) && /[a-z]{2}|\p{Script=Han}/iu.test(line));
}

/** 2 for a judge's number, or a title with some of that round it; 1 for a bare title; else 0. */
function fitOf(name: string, { labels, titles }: Listing): number {
  if (labels.includes(name)) return 2;
  const isOfLabel = (part: string): boolean => labels.some((label) => label.includes(part));
  if (titles.includes(name)) return 1;
  return titles.some((title) => name.includes(title) && name.split(title).every(isOfLabel)) ? 2 : 0;
}

/** The listings that the whole text names best. */
export function listingsNamed(text: string, listings: Listing[]): Listing[] {
  const address = addressIn(text);
  if (address) return listings.filter((listing) => leadsTo(address, listing));
  const name = folded(text);
  const fits = listings.map((listing) => (name ? fitOf(name, listing) : 0));
  const best = Math.max(1, ...fits);
  return listings.filter((_, index) => fits[index] === best);
}

/** Their problems' ids: none for an unknown address, and nothing for text that is no name at all. */
export function namedBy(text: string, listings: Listing[]): string[] | undefined {
  const ids = [...new Set(listingsNamed(text, listings).map(({ id }) => id))];
  return ids.length > 0 || addressIn(text) ? ids : undefined;
}
