import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'cell-and-more',
  order: 30,
  source: {
    judge: 'LeetCode 864',
    url: 'https://leetcode.com/problems/shortest-path-to-get-all-keys/',
  },
};

export const examples = {
  'leetcode-864-back-and-forth': `\
grid = ["b.A...#..","###.#.#.#","....@...a",".####.###",".B.c#..C."]
`,
  'leetcode-864-sample': `\
grid = ["@.a..","###.#","b.A.B"]
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'All the Keys',
  title: 'Shortest Path to Get All Keys',
  rules:
    'Collect every key in the fewest steps, or answer -1. A lock needs the key of its letter. There is no exit: the walk ends on the last key.',
  state: 'Your cell, and the set of keys that you hold.',
  estimate:
    'The rows and columns to the farthest key that is not held yet, since each must still be fetched.',
  format:
    '“grid = ["…", …]”: 1 to 30 a side, of . (floor), # (wall), one @ (the start) and 1 to 6 pairs of a key (from a) and its lock (from A).',
  examples: {
    'leetcode-864-back-and-forth': {
      name: 'Back and forth',
      watch: 'Each key opens a new floor, where the same corridors are walked again.',
    },
    'leetcode-864-sample': {
      name: "The judge's sample",
      watch: 'Key a opens lock A on the way to b. Lock B is never needed.',
    },
  },
};

export const zhHans: typeof en = {
  name: '获取所有钥匙',
  title: '获取所有钥匙的最短路径',
  rules:
    '用最少的步数拿到所有钥匙，无解时输出 -1。开锁需要同一字母的钥匙。没有出口，拿到最后一把就结束。',
  state: '所在的格子，加上已有钥匙的集合（状压）。',
  estimate: '到还没拿到的钥匙中最远一把的曼哈顿距离，因为每一把都还得去拿。',
  format:
    '“grid = ["…", …]”：边长为 1 到 30，“.”是地面，“#”是墙，唯一的“@”是起点，另有 1 到 6 对钥匙（从 a 起）和锁（从 A 起）。',
  examples: {
    'leetcode-864-back-and-forth': {
      name: '来回折返',
      watch: '每拿到一把钥匙就进入新的图层，走过的走廊可以再走一遍。',
    },
    'leetcode-864-sample': {
      name: '原题样例',
      watch: '拿到 a 才能穿过 A 去拿 b，锁 B 根本不用开。',
    },
  },
};
