// The form of any grid.
import type * as en from '../en/grid';

const gaits = { '4': '四个方向', '8': '八个方向', knight: '马步' };
// A mark brings its own quotes, and a cell needs a space on each side.
const listed = (items: string[], joint: string): string =>
  items.map((item) => (item.startsWith('(') ? ` ${item} ` : item)).join(joint);

export const grid: typeof en.grid = {
  title: '网格',
  guessed: '猜测',
  set: '按你的设置',
  mark: (text) => `“${text}”`,
  space: '空格',
  reading: ({ walls, starts, goals, moves }) =>
    `从${listed(starts, '或')}按${gaits[moves]}走到${goals.length > 0 ? listed(goals, '或').trimEnd() : '每一格'}，` +
    (walls.length === 0 ? '没有墙。' : `${listed(walls, '')}是墙。`),
  ofFirstCase: '这里的符号和角落取自第 1 组，修改对每一组都生效。',
  unused: '网格旁除尺寸以外的数字没有用到。',
  floorToo: (marks) => `${listed(marks, '')}也是空地。`,
  walled: {
    start: '起点在墙上。请移动起点，或把这个符号设为地面。',
    goal: '终点在墙上。请移动终点，或把这个符号设为地面。',
  },
  lost: {
    start: '你设置的起点在网格之外，所以改用猜测的起点。',
    goal: '你设置的终点在网格之外，所以改用猜测的终点。',
  },
  change: '修改',
  roleOf: (mark) => `${mark}的含义`,
  roles: {
    floor: '空地',
    wall: '墙',
    start: '起点',
    goal: '终点',
    key: '钥匙',
    door: '门',
    fire: '火',
    cracked: '可破的墙',
    cost: '代价',
  },
  further: {
    key: (marks) => `钥匙：${marks.join('、')}。`,
    door: (marks) => `门（需要同一字母的钥匙，或唯一的那把）：${marks.join('、')}。`,
    fire: (marks) => `火从${marks.join('、')}开始蔓延。`,
    cracked: (marks, breaks) => `${marks.join('、')}最多可以打破 ${String(breaks)} 个。`,
    cost: (marks) => `走进${marks.join('、')}的代价就是该数字，其余格子为 1。`,
  },
  digitsCost: '数字表示代价',
  breaks: '最多打破几堵墙',
  moves: '走法',
  gaits: { '4': '四方向', '8': '八方向', knight: '马步' },
  pick: { start: '设置起点', goal: '设置终点' },
  prompts: {
    start: '请选择起点：点击格子，或用方向键和回车。',
    goal: '请选择终点：点击格子，或用方向键和回车。',
  },
  noGoal: '不设终点，输出距离表',
  undo: '撤销上一项设置',
  reset: '恢复猜测',
};
