import { expect, test } from 'vitest';
import { problems } from '../../../puzzles';
import { everyListing } from '../../../web/finder/listings';
import { mayName, namedBy } from '../../../web/finder/naming';
import { search } from '../../../web/finder/search';

const listings = await everyListing();
const named = (text) => (mayName(text) ? namedBy(text, listings) : undefined);

test.each([
  ['poj1915', 'POJ 1915'],
  ['ＰＯＪ　１９１５', 'POJ 1915'],
  ['knightmoves', 'POJ 1915'],
  ['moves KNIGHT', 'POJ 1915'],
  ['骑士移动', 'POJ 1915'],
  ['騎士移動', 'POJ 1915'],
  ['boj 7562', 'Baekjoon 7562'],
  ['一本通1257', '一本通 1257'],
  ['洛谷1443', 'Luogu P1443'],
  ['https://www.acmicpc.net/problem/7562', 'Baekjoon 7562'],
])('%s finds %s alone', (sought, judge) => {
  expect(search(sought, listings).listings.map((each) => each.judge)).toEqual([judge]);
});

test('with nothing sought, every problem is listed under its own judge, and none is singled out', () => {
  const found = search(' ', listings);
  expect(found.listings.map(({ id, judge }) => [id, judge])).toEqual(
    problems.map(({ id, source }) => [id, source?.judge ?? '']),
  );
  expect(found.likeliest).toBeUndefined();
});

test('a whole title is likelier than an earlier one that only holds it', () => {
  const { listings: found, likeliest } = search('Snake', [
    { id: 'longer', labels: [], titles: ['snakesandladders'] },
    { id: 'whole', labels: [], titles: ['snake'] },
  ]);
  expect([found.length, likeliest.id]).toEqual([2, 'whole']);
});

test('each address and number in the catalogue names its own problem alone', () => {
  for (const { id, judge, url } of listings) {
    for (const text of [judge, url].filter(Boolean)) expect(named(text), text).toEqual([id]);
  }
});

test.each([
  [
    'https://leetcode.cn/problems/shortest-path-in-binary-matrix/description/?envType=a',
    'leetcode-1091',
  ],
  ['https://codeforces.com/contest/225/problem/D\n', 'snake'],
  ['poj.org/problem?lang=zh-CN&id=3984', 'poj-3984'],
  ['https://vjudge.net/problem/UVA-532#author=0', 'poj-2251'],
  ['1091. Shortest Path in Binary Matrix', 'leetcode-1091'],
  ['Shortest Path in Binary Matrix - LeetCode', 'leetcode-1091'],
  ['P1443 马的遍历 - 洛谷', 'luogu-p1443'],
  ['1255：迷宫问题', 'poj-3984'],
  ['D. Snake', 'snake'],
])('%j names %s', (text, id) => {
  expect(named(text)).toEqual([id]);
});

test('a title that two problems share names both, and an unknown address none', () => {
  expect(named('迷宫问题')).toEqual(['poj-3984', 'acwing-1076']);
  expect(named('http://poj.org/problem?id=19150')).toEqual([]);
});

test.each(['1915', '2 3 4 1 5 x 7 6 8', 'Snake\n1 4\n@123', 'a snake in the grass', 'S..T'])(
  '%j is no name',
  (text) => {
    expect(named(text)).toBeUndefined();
  },
);
