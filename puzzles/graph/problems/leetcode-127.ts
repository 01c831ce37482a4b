import { count } from '../../../lib/words/en/format';
import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'graph',
  order: 40,
  source: { judge: 'LeetCode 127', url: 'https://leetcode.com/problems/word-ladder/' },
};

export const examples = {
  'leetcode-127-cold-to-warm': `\
beginWord = "cold", endWord = "warm", wordList = ["bold","gold","golf","wolf","wold","cord","card","ward","word","worm","warm","cork","work","core","care","cart","wart","bolt","boat"]
`,
  'leetcode-127-sample': `\
beginWord = "hit", endWord = "cog", wordList = ["hot","dot","dog","lot","log","cog"]
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Word Ladder',
  title: 'Word Ladder',
  rules:
    'Change one letter at a time, always to a word in the list. Count the words of a shortest ladder, both ends included, or answer 0.',
  state: 'A word.',
  format:
    '“beginWord = "…", endWord = "…", wordList = ["…", …]”: 1 to 5,000 different words in lower case, all of one length (1 to 10).',
  counting: { amount: (amount) => count(Number(amount), 'word'), reason: 'Counting both ends' },
  examples: {
    'leetcode-127-cold-to-warm': {
      name: 'Cold to warm',
      watch:
        'Words a letter apart are neighbours. Some branches lead nowhere, and others join again.',
    },
    'leetcode-127-sample': {
      name: "The judge's sample",
      watch: 'The ladder forks at “hot”, and both sides reach “cog” in five words.',
    },
  },
};

export const zhHans: typeof en = {
  name: '单词接龙',
  title: '单词接龙',
  rules: '每次改一个字母，改出的单词必须在词表里。求最短转换序列的单词数（含首尾），无解时输出 0。',
  state: '一个单词。',
  format:
    '“beginWord = "…", endWord = "…", wordList = ["…", …]”：1 到 5000 个互不相同的小写单词，长度一致，为 1 到 10。',
  counting: { amount: (amount) => `${amount} 个单词`, reason: '首尾都算' },
  examples: {
    'leetcode-127-cold-to-warm': {
      name: '从 cold 到 warm',
      watch: '只差一个字母的单词之间有边。有的分支是死路，有的又会汇合。',
    },
    'leetcode-127-sample': {
      name: '原题样例',
      watch: '在 hot 处分成两条路，到 cog 都是五个单词。',
    },
  },
};
