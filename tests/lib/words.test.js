// The catalogue against what C++ can say, which the type checker cannot see.
import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { wordFault } from '../../catalogue';
import { en } from '../../lib/words/en';
import { engine, read } from '../support/engine';

const folder = new URL('../../wasm/', import.meta.url);
const source = readdirSync(folder, { recursive: true })
  .filter((file) => /\.[ch]pp$/.test(file))
  .map((file) => readFileSync(new URL(file, folder), 'utf8'))
  .join('\n');
const captured = (pattern) => Array.from(source.matchAll(pattern), (match) => match[1]);

test('every message code has a sentence', () => {
  const codes = captured(/\bmessage\(\s*"([^"]+)"/g);
  expect(codes).toContain('row-length');
  const sentences = { ...en.faults, ...en.classic };
  expect(codes.filter((code) => !(code in sentences))).toEqual([]);
});

test('every refusal has a sentence', () => {
  const codes = captured(/\bRefusal\{\s*"([^"]+)"/g);
  expect(codes).toContain('wall');
  expect(codes.filter((code) => !(code in en.refusals))).toEqual([]);
});

test('every mark has a name', () => {
  const inMessages = captured(/\b(?:only|find_one)\([^;"]*"([^"]+)"\)/g);
  expect(inMessages).toContain('head');
  const inPalettes = engine.puzzleKinds().flatMap(({ palette }) => palette.map(({ name }) => name));
  expect([...inMessages, ...inPalettes].filter((name) => !(name in en.marks))).toEqual([]);
});

test('every puzzle has a card', () => {
  const ids = engine.puzzleKinds().map(({ judge }) => judge.id);
  expect(Object.keys(en.puzzles).sort()).toEqual(ids.sort());
});

test.each([
  ['1 4\n12@?', '“?” cannot stand in a row, where a cell is . (empty), # (wall), @ (apple) or 1–9'],
  ['1 4\n12@\x1b', '“U+001B” cannot stand in a row'],
  ['1\0 \x004\0', 'not UTF-8'],
  ['1 3\n12@', 'the snake has 2 segments, the least is 3'],
])('words the fault in %j', (text, sentence) => {
  expect(wordFault(en, read(text, 'snake').summary.fault.cause)).toContain(sentence);
});
