// The Chinese catalogues against the English one, in what the type checker cannot see.
import { describe, expect, test } from 'vitest';
import { wordFault, wordMistake } from '../../catalogue';
import { en } from '../../catalogue/en';
import { bestLanguage, languages } from '../../catalogue/languages';

test.each([
  [['zh'], 'zh-Hans'],
  [['zh-CN'], 'zh-Hans'],
  [['zh-SG'], 'zh-Hans'],
  [['zh-TW'], 'zh-Hant'],
  [['zh-HK'], 'zh-Hant'],
  [['zh-Hant'], 'zh-Hant'],
  [['fr', 'zh-TW'], 'zh-Hant'],
  [['en-US', 'zh'], 'en'],
  [['de'], 'en'],
  [[], 'en'],
  [['en-US@posix', 'zh-TW'], 'zh-Hant'],
])('a browser that asks for %j gets %s', (tags, language) => {
  expect(bestLanguage(tags)).toBe(language);
});

/** Every string and function, by its dotted path. */
const entriesOf = (table, prefix = '') =>
  Object.entries(table)
    .filter(([, entry]) => entry !== undefined)
    .flatMap(([name, entry]) =>
      typeof entry === 'object' ? entriesOf(entry, `${prefix}${name}.`) : [[prefix + name, entry]],
    );
const english = new Map(entriesOf(en));

// Two digits, so that rounding and grouping leave them as they are.
const numbers = [21, 32, 43, 54];

/** A field's parts with these values, all of which are 0 at the start. */
const told = (values, isTelling = true) => [
  values.map((value, part) => ({
    part,
    value,
    atStart: 0,
    cell: `(21, ${part})`,
    asCell: `(32, ${value})`,
    isTelling,
  })),
];

/** Calls for the entries that take more than numbers, or that branch. */
const calls = {
  'faults.list-expected': [['[', '?']],
  'faults.word-symbol': [['21', '?']],
  'faults.size-differs': [['21', 32, 43]],
  'faults.not-one-mark': [['21']],
  'faults.not-a-number': [
    ['n', '?'],
    ['n', '\0'],
  ],
  'faults.unknown-mark': [
    ['?', 'wall', '#', 'key', 'abcdefghij'],
    ['7', 'crate', '234'],
  ],
  'faults.pinned-on-wall': [['start'], ['goal']],
  'faults.missing-mark': [
    ['exit', 'E'],
    ['apple', 'E'],
  ],
  'faults.second-mark': [
    ['exit', 'E'],
    ['apple', 'E'],
  ],
  'input.refused': [['21'], []],
  'card.twins': [[['21']], [['21', '32']]],
  'grid.reading': [
    [{ walls: [], starts: ['(21, 32)'], goals: [], moves: '4' }],
    [{ walls: ['“21”', '“32”'], starts: ['“43”'], goals: ['(54, 1)'], moves: 'knight' }],
  ],
  'grid.floorToo': [[['“21”', '“32”']]],
  'grid.further.key': [[['21', '32']]],
  'grid.further.door': [[['21', '32']]],
  'grid.further.fire': [[['21', '32']]],
  'grid.further.cracked': [[['21', '32'], 43]],
  'grid.further.cost': [[['21', '32']]],
  'cases.differs': [['21'], []],
  'caption.layer': [
    [21, 32, 43, ['54']],
    [21, 32, 0, ['43']],
    [21, 32, 0, ['43', '54']],
  ],
  'refusals.door-locked': [['0'], ['9']],
  'fields.standing.part': [
    [21, 0],
    [21, 1],
  ],
  'fields.fallen.part': [
    [21, 0],
    [21, 1],
  ],
  'fields.links.part': [0, 1, 2, 3].map((value) => [21, value]),
  'fields.pose.part': [0, 1, 2].map((value) => [0, value]),
  'fields.keys.part': [
    [2, 0],
    [2, 1],
    [3, 1],
  ],
  'fields.standing.summary': [told([0]), told([1]), told([1], false), told([1, 1, 1, 1])],
  'fields.fallen.summary': [told([0]), told([1])],
  'fields.links.summary': [told([0, 1]), told([2, 3])],
  'fields.pose.summary': [0, 1, 2].map((value) => told([value])),
  'fields.keys.summary': [told([0, 0]), told([0, 1]), told([1, 1])],
  'fields.tiles.summary': [told([0, 1]), told([1, 0])],
  ...Object.fromEntries(
    ['box', 'breaks', 'clockwise', 'others'].map((name) => [
      `fields.${name}.summary`,
      [told([0, 1]), told([1, 0])],
    ]),
  ),
  'views.climb': [['21', '32', 43]],
  'views.climbAtCost': [['21', '32', 43]],
  ...Object.fromEntries(
    ['ahead', 'asShort', 'behind', 'longer', 'noWay', 'ownStopped', 'stopped'].map((name) => [
      `race.${name}`,
      [['21', 32, 43]],
    ]),
  ),
  'race.outcome': [[false], [true], [true, 21]],
  'loops.popFromEnd': [
    [21, 32, false],
    [21, 32, true],
  ],
  'loops.waiter': [
    [21, 32, false],
    [21, undefined, false],
    [21, undefined, true],
  ],
  'inspect.cellHolds': [
    [21, 32, 43],
    [21, 32],
  ],
  'inspect.caption': [
    [0, false],
    [21, false],
    [21, true],
  ],
  'inspect.isNew': [
    [21, false],
    [21, true],
  ],
  'key.sameBoard': [[0], [21]],
  'why.unreached': [[0], [21]],
  'verdicts.too-many': [
    [32, 21],
    [32, 21, 'cell'],
  ],
  'verdicts.too-few': [
    [21, 32],
    [21, 32, 'cell'],
  ],
  'play.hinted': [['21']],
  'mistakes.shortKey': [[[]], [['21', '32']]],
};

function sentencesOf(path, entry) {
  if (typeof entry === 'string') return [entry];
  return (calls[path] ?? [numbers]).map((values) => entry(...values));
}

// Code, the judges' own words and the names of things.
const keptInLatin =
  /\b(?:Statewave|Codeforces|Impossible|Trapped|oop|maze|grid|entrance|JSON|Python|Ctrl|Shift|Enter|PNG|GIF|UTF|MB|GNU|XOR|https?|all\.txt|int|char|short|bitset|set|row|col|dis|dist|parent|visited)\b/g;
// The same for statements' own answers, names and strings.
const quoted =
  /\b(?:NO(?: SOLUTION| ANSWER)?|IMPOSSIBLE|impossible|BFS|Joe|beginWord|endWord|wordList|mat|board|deadends|target|best|insert|cold|warm|hot|cog|abcd|xud|xyz?)\b/g;

describe.each(['zh-Hans', 'zh-Hant'])('%s', async (language) => {
  const words = await languages[language].load();
  const entries = new Map(entriesOf(words));
  /** The paths of the entries whose sentences, beside the English ones, have the flaw. */
  const flawed = (hasFlaw) =>
    [...entries]
      .filter(([path, entry]) =>
        hasFlaw(sentencesOf(path, entry), sentencesOf(path, english.get(path))),
      )
      .map(([path]) => path);
  const matching = (pattern) => flawed((texts) => texts.some((text) => pattern.test(text)));

  test('has the shape and the arities of the English catalogue', () => {
    // A parameter with a default does not count towards a function's length.
    const optional = ['input.refused', 'cases.differs', 'verdicts.too-many', 'verdicts.too-few'];
    const shapeOf = (table) =>
      Object.fromEntries(
        Array.from(table, ([path, entry]) => [
          path,
          typeof entry === 'function' && !optional.includes(path) ? entry.length : typeof entry,
        ]),
      );
    expect(shapeOf(entries)).toEqual(shapeOf(english));
  });

  test('says every number that the English says of its arguments', () => {
    const said = (text) => numbers.filter((value) => text.includes(String(value))).join();
    expect(
      flawed((texts, models) => texts.some((text, at) => said(text) !== said(models[at]))),
    ).toEqual([]);
  });

  test('tells apart the calls that the English tells apart', () => {
    expect(flawed((texts, models) => new Set(texts).size !== new Set(models).size)).toEqual([]);
  });

  test('keeps the code of the classic solutions', () => {
    const codeOf = ({ classic }) =>
      Object.entries(classic).map(([name, line]) => [
        name,
        line(...numbers)
          .split('\n')
          .slice(1),
      ]);
    expect(codeOf(words)).toEqual(codeOf(en));
  });

  test('has no holes', () => {
    // A summary tells what a state holds besides its cell, or its name.
    expect(matching(/^$|undefined|NaN|\[object/)).toEqual([
      'fields.text.summary',
      'fields.cell.summary',
    ]);
  });

  test('leaks no English', () => {
    const leaks = (text) => /[a-z]{2}/i.test(text.replace(keptInLatin, '').replace(quoted, ''));
    expect(flawed((texts) => texts.some(leaks))).toEqual([]);
  });

  test('has full-width punctuation, and a space between Chinese and Latin letters', () => {
    expect(matching(/\p{sc=Han}[a-z,.:;?!()]|[a-z,:;?()]\p{sc=Han}/iu)).toEqual([]);
  });

  test('has a space between Chinese and digits in fixed text', () => {
    const cramped = /\p{sc=Han}\d|\d\p{sc=Han}/u;
    expect(
      [...entries.values()].filter((entry) => typeof entry === 'string' && cramped.test(entry)),
    ).toEqual([]);
  });

  test('names the buttons of the rail in two to four characters', () => {
    const names = Object.keys(words.tools.hints).map((tool) => words.tools.names[tool]);
    expect(names.filter((name) => !/^\p{sc=Han}{2,4}$/u.test(name))).toEqual([]);
  });
});

test.each([
  [
    'zh-Hans',
    '地图中不能出现“?”，每格只能是“.”（地面）、“*”（墙）或“a–j”（钥匙）',
    '判重时漏掉了位置和蛇身各节的方向（只保留前 2 项）',
  ],
  [
    'zh-Hant',
    '地圖中不能出現「?」，每格只能是「.」（地板）、「*」（牆）或「a–j」（鑰匙）',
    '判斷重複時漏掉了位置和蛇身各節的方向（只保留前 2 項）',
  ],
])('%s builds sentences from lists', async (language, fault, mistake) => {
  const words = await languages[language].load();
  const values = ['?', 'floor', '.', 'wall', '*', 'key', 'abcdefghij'];
  expect(wordFault(words, { code: 'unknown-mark', values })).toBe(fault);
  const omissions = [
    { field: 'cell', kept: 0 },
    { field: 'links', kept: 2 },
  ];
  expect(wordMistake(words, { kind: 'short-key', omissions })).toBe(mistake);
});
