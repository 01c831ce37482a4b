import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'graph',
  order: 50,
  source: { judge: 'Luogu P1032', url: 'https://www.luogu.com.cn/problem/P1032' },
  twins: [{ judge: 'AcWing 190' }],
};

export const examples = {
  'luogu-p1032-one-rule': `\
aaabbb bbbaaa
ab ba
`,
  'luogu-p1032-sample': `\
abcd xyz
abc xu
ud y
y yz
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'String Rewriting',
  title: 'String Rewriting',
  rules:
    'Turn A into B in the fewest steps. A step applies one rule at one place in the string. If ten steps are not enough, the answer is “NO ANSWER!”.',
  format:
    '“A B”, then up to 6 rules “from to” until the input ends. A string has at most 20 characters. Here two blank lines begin another case.',
  examples: {
    'luogu-p1032-one-rule': {
      name: 'One rule, many places',
      watch:
        'The rule can match in several places, so routes fork and join again: 20 strings in all.',
    },
    'luogu-p1032-sample': {
      name: "The judge's sample",
      watch: 'Each rule makes the match for the next: abcd, xud, xy, xyz.',
    },
  },
};

export const zhHans: typeof en = {
  name: '字串变换',
  title: '字串变换',
  rules:
    '用最少的步数把 A 变成 B，每步按一条规则替换一处子串。十步之内（含十步）做不到则输出“NO ANSWER!”。',
  format:
    '先是“A B”，再是至多 6 条规则“原串 新串”，读到输入结束。每个字符串不超过 20 个字符。在这里，空两行表示另起一组数据。',
  examples: {
    'luogu-p1032-one-rule': {
      name: '一条规则，多处匹配',
      watch: '同一条规则能在多处匹配，路线分开又汇合，一共 20 个字符串。',
    },
    'luogu-p1032-sample': {
      name: '原题样例',
      watch: '每次替换都为下一条规则创造了条件：abcd、xud、xy、xyz。',
    },
  },
};
