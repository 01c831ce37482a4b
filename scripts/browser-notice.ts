// Writes into the page what to say to a browser that cannot run it. None of the page's own code can
// be counted on there, so the notice is plain HTML, in every language at once.
import { readFileSync } from 'node:fs';
import type { HtmlTagDescriptor, Plugin } from 'vite';
import { oldBrowser as en } from '../lib/words/en/old-browser.ts';
import type { Language } from '../catalogue/languages';
import { oldBrowser as zhHans } from '../lib/words/zh-hans/old-browser.ts';
import { oldestBrowsers } from './browsers.mjs';
import { toTraditional } from './traditional/convert.ts';

const zhHant: typeof en = {
  title: toTraditional(zhHans.title),
  needs: (browsers) => toTraditional(zhHans.needs(browsers)),
};
const notices: Record<Language, typeof en> = { en, 'zh-Hans': zhHans, 'zh-Hant': zhHant };

const sections = Object.entries(notices).map(([lang, { title, needs }]): HtmlTagDescriptor => ({
  tag: 'div',
  attrs: { lang, style: 'margin: 2.5em 0' },
  children: [
    { tag: 'h2', attrs: { style: 'font-size: 1.25em' }, children: title },
    { tag: 'p', children: needs(oldestBrowsers) },
  ],
}));

const style = 'display: none; max-width: 36em; margin: auto; padding: 0 1.5em; font-size: 16px';
const withoutScripts = '<style>#browser-notice { display: block !important }</style>';

export const browserNotice = (): Plugin => ({
  name: 'browser-notice',
  transformIndexHtml: () =>
    [
      { tag: 'div', attrs: { id: 'browser-notice', style }, children: sections },
      { tag: 'noscript', children: withoutScripts },
      { tag: 'script', children: readFileSync('web/browser-check.js', 'utf8') },
    ].map((tag) => ({ ...tag, injectTo: 'body' })),
});
