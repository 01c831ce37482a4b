// What follows from package.json's browserslist, the one place that names the oldest browsers.
import { createRequire } from 'node:module';
import browserslist from 'browserslist';

/** @typedef {import('@mdn/browser-compat-data').Identifier} Identifier */
/** @typedef {import('@mdn/browser-compat-data').BrowserName} BrowserName */

const oldest = browserslist().map((browser) => {
  const [name = '', version = ''] = browser.split(' ');
  return { name: /** @type {BrowserName} */ (name.replace('ios_saf', 'safari_ios')), version };
});

/** Such as "Chrome 109". Safari has the same versions on every device. */
export const oldestBrowsers = oldest
  .filter(({ name }) => name !== 'safari_ios')
  .map(({ name, version }) => `${name.charAt(0).toUpperCase()}${name.slice(1)} ${version}`);

/** @param {Identifier} feature */
const isMissing = ({ __compat }) =>
  oldest.some(({ name, version }) => {
    const ways = [__compat?.support[name] ?? []].flat();
    const works = ways.some(
      ({ version_added: since, version_removed: until, flags, prefix, alternative_name }) =>
        !(flags ?? prefix ?? alternative_name) &&
        parseFloat(String(since).replace('≤', '')) <= Number(version) &&
        !(parseFloat(until ?? '') <= Number(version)),
    );
    return ways.length > 0 && !works;
  });

/**
 * All of JavaScript and the DOM that one of those browsers lacks, by MDN's data: whole globals, and
 * members of them. The data says only of the DOM's members whether they are static.
 * @returns {{ owner: string, member?: string, isStatic?: boolean }[]}
 */
export function missingFeatures() {
  /** @type {import('@mdn/browser-compat-data').CompatData} */
  const { api, javascript } = createRequire(import.meta.url)('@mdn/browser-compat-data');
  const builtins = /** @type {Identifier} */ (javascript['builtins']);
  const owners = /** @type {Record<string, Identifier>} */ ({ ...api, ...builtins });
  return Object.entries(owners).flatMap(([owner, feature]) => {
    if (isMissing(feature)) return [{ owner }];
    return Object.entries(/** @type {Record<string, Identifier>} */ (feature))
      .filter(
        ([name, member]) =>
          /^[a-z\d]+(_static)?$/i.test(name) && name !== owner && isMissing(member),
      )
      .map(([name]) => ({
        owner,
        member: name.replace('_static', ''),
        isStatic: name.endsWith('_static'),
      }));
  });
}
