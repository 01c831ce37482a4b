// A module imported with "?traditional" is a copy in Traditional Chinese, as is all that it imports.
import type { Plugin } from 'vite';
import { toTraditional } from './convert.ts';

const isTraditional = /[?&]traditional\b/;

export const traditionalChinese = (): Plugin => ({
  name: 'traditional-chinese',
  enforce: 'pre',

  async resolveId(source, importer) {
    if (!importer || !isTraditional.test(importer) || !source.startsWith('.')) return null;
    const original = await this.resolve(source.replace(/\?.*/, ''), importer);
    return original && `${original.id}?traditional`;
  },

  transform: {
    filter: { id: isTraditional },
    handler: (code) => ({ code: toTraditional(code), map: null }),
  },
});
