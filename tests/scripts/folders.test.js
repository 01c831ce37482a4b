import { expect, test } from 'vitest';
import { breachesIn } from '../../scripts/folders.mjs';

test.each([
  ['wasm/engine/a.cpp', '#include "mistakes/b.hpp"', 'wasm/engine may not use wasm/mistakes'],
  ['wasm/puzzles/maze/a.hpp', '#include "puzzles/snake/b.hpp"', 'may not use wasm/puzzles/snake'],
  ['paint/a.ts', "import type { App } from '../web/model/app';", 'paint may not use web/model'],
  ['paint/a.ts', "await import('../puzzles');", 'paint may not use puzzles'],
  ['extra/a.ts', '', 'extra has no place'],
])('%s may not say %s', (file, text, breach) => {
  expect(breachesIn(file, text)).toEqual([expect.stringContaining(breach)]);
});

test('a folder may use itself, those before it and any package', () => {
  const text = "import './pen'; import '../lib/engine'; import 'd3-array';";
  expect(breachesIn('paint/a.ts', text)).toEqual([]);
});
