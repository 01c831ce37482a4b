// Whether an address leads to a problem, however it was come by.
import { folded, type Listing } from './listings';

/** Nothing where the text is not just one address. Its scheme may be missing. */
export function addressIn(text: string): URL | undefined {
  const [, rest] =
    /^(?:https?:\/\/)?((?:[a-z\d-]+\.)+[a-z]{2,}(?::\d+)?\/\S*)$/i.exec(text.trim()) ?? [];
  try {
    return rest === undefined ? undefined : new URL(`https://${rest}`);
  } catch {
    return undefined;
  }
}

/** Without what differs between a judge's mirrors, and between its ways to one problem. */
function essenceOf({ hostname, pathname, searchParams }: URL): string {
  const site = hostname.replace(/^www\./, '').replace(/(\.(com|cn|org|net))+$/, '');
  const path = pathname.replace(/^\/contest\/(\d+)\/problem\//, '/problemset/problem/$1/');
  const number = searchParams.get('id') ?? searchParams.get('pid') ?? '';
  return `${site}${path}/${number}/`.replace(/\/+/g, '/').toLowerCase();
}

export function leadsTo(address: URL, { url, labels }: Listing): boolean {
  // Virtual Judge, and any site like it, names the problem as "POJ-1915".
  const named = folded(/\/problem\/([^/]+)/.exec(address.pathname)?.[1] ?? '');
  if (named && labels.includes(named)) return true;
  return !!url && essenceOf(address).startsWith(essenceOf(new URL(url)));
}
