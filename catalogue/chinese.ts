// Simplified Chinese, or Traditional where it is imported with "?traditional".
import { shared } from '../lib/words/zh-hans';
import { gather } from './gather';

// A query makes the bundler take a file anew, which keeps its Chinese out of the first chunk.
export const chinese = gather(
  shared,
  import.meta.glob('../puzzles/*/words.ts', { import: 'zhHans', eager: true, query: '?zh' }),
  import.meta.glob('../puzzles/*/problems/*.ts', { import: 'zhHans', eager: true, query: '?zh' }),
);
