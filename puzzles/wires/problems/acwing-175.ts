import type { Facts, ProblemWords } from '../../common/parts';

export const facts: Facts = {
  rung: 'weights',
  order: 10,
  source: { judge: 'AcWing 175', url: 'https://www.acwing.com/problem/content/177/' },
  twins: [{ judge: 'CH 2601' }],
};

export const examples = {
  'acwing-175-three-turns': `\
1
8 12
//\\\\/\\\\\\\\\\//
/\\/\\\\\\\\//\\//
/\\///\\\\////\\
/\\/\\\\/\\//\\/\\
\\//\\//\\/\\\\//
////\\\\//\\///
/\\/\\\\////\\\\\\
///\\///\\\\\\\\/
`,
  'acwing-175-sample': `\
1
3 5
\\\\/\\\\
\\\\///
/\\\\\\\\
`,
};

export const en: ProblemWords<typeof examples> = {
  name: 'Circuit Repair',
  title: 'Circuit Repair',
  rules:
    "Each cell holds a diagonal wire. Turn the fewest wires to join the board's top left corner to its bottom right, or answer “NO SOLUTION”. Following a wire costs 0, and turning one costs 1.",
  format: '“T” (1 to 5), then for each case “R C” (1 to 500 each) and R rows of / and \\.',
  examples: {
    'acwing-175-three-turns': {
      name: 'Three turns',
      watch:
        'A layer is every corner of one cost. In Queue, free moves join at the front and turns at the back.',
    },
    'acwing-175-sample': {
      name: "The judge's sample",
      watch: 'The search runs along the wires for free, and one turn completes the circuit.',
    },
  },
};

export const zhHans: typeof en = {
  name: '电路维修',
  title: '电路维修',
  rules:
    '每格有一根沿对角线的导线。求最少旋转几根，才能连通左上角和右下角，无解时输出“NO SOLUTION”。顺着导线走代价为 0，旋转一根代价为 1。',
  format: '先是“T”（1 到 5）。每组先是“R C”（均为 1 到 500），再是 R 行“/”和“\\”。',
  examples: {
    'acwing-175-three-turns': {
      name: '旋转三次',
      watch: '代价相同的格点是一层。看双端队列：代价为 0 的从队首入队，为 1 的从队尾入队。',
    },
    'acwing-175-sample': {
      name: '原题样例',
      watch: '顺着导线走不花代价，只要旋转一根就能接通。',
    },
  },
};
