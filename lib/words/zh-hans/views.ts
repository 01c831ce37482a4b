// The three pictures of a search, and their legends.
import type * as en from '../en/views';
import { number } from './format';

// A floor is 图层, since 层 alone is a layer of the search.
export const views: typeof en.views = {
  climbAtCost: (direction, cell, cost) => `代价 ${number(cost)}：从 ${cell} ${direction}`,
  choose: '视图',
  names: { board: '地图', floors: '分层图', map: '状态图' },
  beside: '并排显示状态图',
  options: '显示',
  cellsShow: '格子上显示',
  countFrom: '行列的起始编号',
  seenMoves: '视野内状态较少时，画出指向已访问状态的转移',
  waiting: '正在等待搜索……',
  layingOut: '正在排布状态……',
  noRoom: '内存上限不够，画不出这个视图。可在“设置”中调高。',
  firstLayers: (last, states) => `只画出第 0 到 ${number(last)} 层，共 ${number(states)} 个状态。`,
  someFloors: (shown, all) =>
    `共 ${number(all)} 个图层，画出了 ${number(shown)} 个：先取路径经过的，再取最早到达的。`,
  mapName: (puzzle) => `“${puzzle}”的状态图`,
  mapHelp:
    '用方向键在状态间移动光标：向上到父状态，向下到子状态（优先沿着路径），左右在同一层里移动。按回车选中，按 ] 和 [ 缩放。',
  followRoute: '沿路径逐个查看状态',
  clearSelection: '取消选择',
  floorsName: (puzzle, floors) => `“${puzzle}”的分层图，已有 ${number(floors)} 个图层`,
  floorsHelp: '用方向键移动光标，按住 Shift 在图层间切换，按回车选中那里的状态。',
  onFloor: (cell, floor) => `${cell}，${floor}`,
  onlyFloor: '只有一个图层：状态就是格子',
  mergedFloor: '所有图层挤成了一个',
  ground: '起点所在',
  climb: (direction, cell, step) => `第 ${number(step)} 步：从 ${cell} ${direction}`,
};

// The frontier is 本层状态: 当前层 beside a count would read as the layer's number.
export const legend: typeof en.legend = {
  cost: '到起点的最小代价',
  danger: '此刻已不安全',
  frontier: '本层状态',
  newCell: '本层首次到达',
  colouredBy: { board: '格子颜色表示', map: '状态颜色表示' },
  colourBy: { board: '已访问格子的着色依据', map: '状态图的着色依据' },
  scales: { layer: '层数', count: '状态数' },
  labels: {
    nothing: '不另加标记',
    distance: '到起点的步数',
    arrows: '指向父状态的箭头',
    count: '格子上的状态数',
    ghosts: '箱子可能倒在的位置',
  },
  route: '路径',
  time: '访问的先后',
  climb: '进入新图层的一步',
  later: '尚未到达',
  current: '当前状态',
  firstOrCurrent: '首个或当前状态',
  link: '转移',
  lineage: '到当前状态的路径',
  onCell: '选中格子上的状态',
  seenMoves: '指向已访问状态的转移',
  coloursRepeat: (values) => `共 ${number(values)} 种取值，颜色循环使用`,
};
