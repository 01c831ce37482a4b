// GCC's <bits/stdc++.h>, which Clang's library lacks. To read a header takes most of a build's
// time, so the first attempt has only those that the source seems to use.

const always =
  'algorithm array bitset cassert cctype cfloat cinttypes climits cmath cstdarg cstdint cstdio cstdlib cstring ctime deque iterator limits new optional queue string tuple utility vector';

const usedFor: Record<string, RegExp> = {
  iostream: /\b(cin|cout|cerr|clog|ios|ios_base|[io]stream|Solution)\b/,
  iomanip: /\b(setw|setfill|setprecision|Solution)\b/,
  sstream: /stringstream/,
  fstream: /fstream\b/,
  functional: /\b(function|greater|less|bind|plus|hash|ref)\b/,
  memory: /_ptr\b|\bmake_(unique|shared)|\bSolution\b/,
  numeric: /\b(accumulate|iota|gcd|lcm|reduce|partial_sum)\b/,
  map: /\b(multi)?map\s*</,
  set: /\b(multi)?set\s*[<{]/,
  unordered_map: /\bunordered_(multi)?map\b/,
  unordered_set: /\bunordered_(multi)?set\b/,
  list: /\blist\s*</,
  forward_list: /\bforward_list\b/,
  stack: /\bstack\s*</,
  complex: /\bcomplex\s*</,
  random: /mt19937|random_device|_distribution|_engine\b/,
  chrono: /\bchrono\b/,
  bit: /\b(popcount|bit_width|count[lr]_zero)\b/,
  ranges: /\b(ranges|views)::/,
  span: /\bspan\b/,
};

export function libraryFor(code: string, isWhole: boolean): string {
  const used = Object.entries(usedFor).flatMap(([name, sign]) =>
    isWhole || sign.test(code) ? name : [],
  );
  return [
    '#pragma once',
    ...[...always.split(' '), ...used].map((name) => `#include <${name}>`),
  ].join('\n');
}

/** C++17 is quicker to read, and takes more old programs. */
export const needsLatest = (code: string): boolean =>
  /\b(ranges::|views::|ssize\b|span\b|popcount\b|erase_if\b|this\s+auto)|<=>|\.(contains|starts_with|ends_with)\(/.test(
    code,
  );
