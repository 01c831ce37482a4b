// The problems that match what is typed in the finder.
import { folded, type Listing } from './listings';
import { listingsNamed } from './naming';

export interface Found {
  /** In the order of the ladder, and for each problem the listing that matched. */
  listings: Listing[];
  /** The one that Enter takes. */
  likeliest: Listing | undefined;
}

export function search(sought: string, all: Listing[]): Found {
  // A word and a number are sought apart, so "luogu1443" finds "Luogu P1443".
  const terms = (sought.normalize('NFKC').match(/\d+|\p{L}+/gu) ?? []).map(folded);
  const holdsTerms = ({ labels, titles, family }: Listing): boolean =>
    terms.every((term) => [...labels, ...titles, family].some((text) => text.includes(term)));
  const named = listingsNamed(sought, all);
  const ids = new Set(all.map(({ id }) => id));
  const listings = [...ids].flatMap((id) => {
    const own = all.filter((listing) => listing.id === id);
    return own.find((listing) => named.includes(listing)) ?? own.find(holdsTerms) ?? [];
  });
  // 752 is likelier to mean that very number than 3752.
  const hasNumbers = ({ labels }: Listing): boolean =>
    terms.every(
      (term) => !/\d/.test(term) || labels.some((label) => label.match(/\d+/g)?.includes(term)),
    );
  const likeliest =
    listings.find((listing) => named.includes(listing)) ?? listings.find(hasNumbers) ?? listings[0];
  return { listings, likeliest: terms.length > 0 ? likeliest : undefined };
}
