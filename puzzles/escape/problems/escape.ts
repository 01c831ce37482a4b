import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell-and-more',
  order: 20,
  source: { judge: 'HDU 1429', url: 'https://acm.hdu.edu.cn/showproblem.php?pid=1429' },
};

export const examples = {
  'escape-sample': `\
4 5 17
@A.B.
a*.*.
*..*^
c..b*

4 5 16
@A.B.
a*.*.
*..*^
c..b*
`,
  'escape-rooms': `\
9 13 100
b..*..a..*..c
...A.....B...
...*.....*...
****.....****
......@......
*C**.***.**D*
...*.....*...
...*.....*...
d..*.....*..^
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Escape',
  title: 'The Great Escape, Continued',
  rules:
    'Reach the exit in strictly fewer than t steps. Stepping on a key collects it for good, and a door needs the key of its letter.',
  format:
    '“n m t” (n and m are 2 to 20), then n rows of . (floor), * (wall), a to j (keys), A to J (doors), one @ (the start) and one ^ (the exit).',
  examples: {
    'escape-sample': {
      name: "The judge's two samples",
      watch: 'The same board twice: 16 steps are in time for t = 17, and too late for t = 16.',
    },
    'escape-rooms': {
      name: 'Four keys',
      watch:
        'Each key starts a new wave on a new floor: a cell is visited once for each set of keys.',
    },
  },
};

export const zhHans: typeof en = {
  name: '胜利大逃亡',
  title: '胜利大逃亡（续）',
  rules: '走到出口，步数必须严格小于 t。踩到钥匙就一直持有，开门需要同一字母的钥匙。',
  format:
    '先是“n m t”（n、m 为 2 到 20），再是 n 行地图：“.”是地面，“*”是墙，a 到 j 是钥匙，A 到 J 是门，起点“@”和出口“^”各一个。',
  examples: {
    'escape-sample': {
      name: '原题的两组样例',
      watch: '同一张地图，都是 16 步：t = 17 时来得及，t = 16 时来不及。',
    },
    'escape-rooms': {
      name: '四把钥匙',
      watch: '每捡到一把钥匙，就在新的图层上扩散出新的一波：每种钥匙集合各访问一次。',
    },
  },
};
