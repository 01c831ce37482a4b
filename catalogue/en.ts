import { shared } from '../lib/words/en';
import { gather } from './gather';

export const en = gather(
  shared,
  import.meta.glob('../puzzles/*/words.ts', { import: 'en', eager: true }),
  import.meta.glob('../puzzles/*/problems/*.ts', { import: 'en', eager: true }),
);
