// Holds the folders of the source in one order: each may use only those before it.
import { existsSync, readFileSync, statSync } from 'node:fs';
import { posix } from 'node:path';
import ts from 'typescript';

/** A star stands for any one name. Two folders that match the same line may not use each other. */
const order = [
  'wasm/core',
  'wasm/search',
  'wasm/text',
  'wasm/engine',
  'wasm/edit',
  'wasm/inspect',
  'wasm/mistakes',
  'wasm/generate',
  'wasm/puzzles/*',
  'wasm/puzzles/*/problems',
  'wasm/puzzles',
  'wasm/reading',
  'wasm/bindings',
  'lib/words',
  'lib/words/en',
  'lib/words/zh-hans',
  'lib/engine',
  'lib/text',
  'lib',
  'lib/check',
  'lib/tree',
  'lib/trial',
  'lib/program/common',
  'lib/program/*',
  'lib/program',
  'lib/trace',
  'paint',
  'paint/map',
  'paint/panes',
  'puzzles/common',
  'puzzles/*',
  'puzzles/*/problems',
  'puzzles',
  'catalogue',
  'api',
  'cli/common',
  'cli/stress/running',
  'cli/stress/leads',
  'cli/stress',
  'cli/trace',
  'cli',
  'web/worker',
  'web/sandbox',
  'web/code-worker',
  'web/links',
  'web/finder',
  'web/model',
  'web/model/panes',
  'web/model/tools',
  'web/model/code',
  'web/model/makers',
  'web/export',
  'web/storage',
  'web/keyboard',
  'web/panels/parts',
  'web/panels/tools',
  'web/panels/editor',
  'web/panels/*',
  'web/panels',
  'web',
];

export const roots = [...new Set(order.map((line) => line.replace(/\/.*/, '')))];

/** @param {string} folder */
const rankOf = (folder) =>
  order.findIndex((line) => new RegExp(`^${line.replaceAll('*', '[^/]+')}$`).test(folder));

/**
 * The folders that a file's includes or imports lead to, those of types among them.
 * @param {string} file
 * @param {string} text
 */
function foldersUsed(file, text) {
  if (file.endsWith('pp')) {
    const includes = text.matchAll(/^#include "(.*)"/gm);
    return Array.from(includes, ([, header = '']) => posix.join('wasm', posix.dirname(header)));
  }
  return ts
    .preProcessFile(text)
    .importedFiles.filter(({ fileName }) => /^\.(?!.*(\.(css|svg)$|\?))/.test(fileName))
    .map(({ fileName }) => posix.join(posix.dirname(file), fileName))
    .map((path) => (existsSync(path) && statSync(path).isDirectory() ? path : posix.dirname(path)))
    .filter((folder) => folder !== '.');
}

/**
 * @param {string} file
 * @returns {string[]} a line for each use against the order
 */
export function breachesIn(file, text = readFileSync(file, 'utf8')) {
  const own = posix.dirname(file);
  if (rankOf(own) < 0) return [`${file}: ${own} has no place in scripts/folders.mjs`];
  return [...new Set(foldersUsed(file, text))]
    .filter((used) => used !== own && (rankOf(used) < 0 || rankOf(used) >= rankOf(own)))
    .map((used) => `${file}: ${own} may not use ${used}`);
}
