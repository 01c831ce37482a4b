// The tools that open the search up. A packed key is 編碼, since 鑰匙 opens doors.
import type { Words } from '../../../catalogue';
import { number } from './format';

export const tools: Words['tools'] = {
  rail: '工具',
  region: '工具面板',
  names: {
    inspect: '狀態',
    steps: '佇列',
    tree: '搜尋樹',
    play: '試玩',
    edit: '編輯',
    whatIf: '試錯',
    check: '除錯',
    tests: '生測資',
    why: '為什麼無解',
  },
  hints: {
    inspect: '檢視格子上的狀態，以及各狀態的轉移和編碼',
    steps: '單步執行迴圈，一次處理一個狀態',
    tree: '檢視搜尋樹',
    play: '自己動手走走看',
    edit: '在地圖上繪製',
    whatIf: '故意寫錯一個地方，再跑這筆測資',
    check: '檢查你的程式輸出，找出錯在哪裡',
    tests: '產生測資',
  },
  needsCase: '需要一筆合法的測資。請貼上輸入、選一個範例，或把這張地圖畫完。',
  undo: '復原',
  wholeNumber: (least, most) => `請輸入 ${number(least)} 到 ${number(most)} 之間的整數。`,
  keep: (value) => `維持 ${number(value)}`,
};

export const list: Words['list'] = {
  state: (cell, layer) => `${cell} 上的狀態，第 ${number(layer)} 層`,
  layer: (layer) => `第 ${number(layer)} 層`,
  range: (first, last, total) => `${number(first)}–${number(last)}，共 ${number(total)} 個`,
  page: '頁碼',
  previousPage: '上一頁',
  nextPage: '下一頁',
};

export const inspect: Words['inspect'] = {
  cellHolds: (cell, states, layer) =>
    `${cell} ${layer === undefined ? '上' : `在第 ${number(layer)} 層`}有 ${number(states)} 個狀態`,
  frontierHolds: (layer, states) => `第 ${number(layer)} 層有 ${number(states)} 個狀態`,
  pickCell: '在地圖上選一格，只看它的狀態。',
  scope: '狀態範圍',
  allVisited: '所有已拜訪',
  frontierOnly: '只看本層',
  wholeFrontier: '本層所有狀態',
  back: '回到清單',
  caption: (layer, goal) =>
    layer === 0
      ? '這是初始狀態。'
      : `從起點走 ${number(layer)} 步，抵達${goal ? '目標' : '這個'}狀態。`,
  move: '沿路徑移動',
  moveOf: (move, moves) => `第 ${number(move)} 步，共 ${number(moves)} 步`,
  previousMove: '上一步',
  nextMove: '下一步',
  view: '顯示內容',
  parts: { moves: '轉移', key: '編碼' },
  isNew: (layer, reached) =>
    reached ? `新狀態，在第 ${number(layer)} 層` : `可以走，但搜尋沒有做到第 ${number(layer)} 層`,
  isGoal: (layer) => `目標狀態，在第 ${number(layer)} 層`,
  seen: (layer) => `已拜訪過，在第 ${number(layer)} 層`,
  refused: (why) => `不能走：${why}`,
  followHint: '選一個方向，繼續看下去。',
};

export const key: Words['key'] = {
  bits: (bits) => `${number(bits)} 位元`,
  whole: (bits) => `完整的狀態編碼，共 ${number(bits)} 位元`,
  pointHint: '指向某些位元，就能在地圖上看到它們代表什麼。',
  classic: '經典解法怎麼存',
  sameBoard: (states) =>
    states === 0
      ? '沒有其他狀態的地圖和它相同。'
      : `串列上還有 ${number(states)} 個狀態地圖相同、人的位置不同，所以還要比較位置。`,
  noCollision: '這次搜尋中沒有其他地圖落在這個桶。但這只是運氣好，字串還是得比較。',
  collisions: (boards, states) =>
    `桶裡還有 ${number(boards)} 張不同的地圖（${number(states)} 個狀態）。雜湊碰撞不代表地圖相同，所以還是得比較字串。`,
  costs: '上傳後記憶體夠用嗎？',
  possible: '可能的編碼數',
  reached: '這次搜到的狀態數',
  limit: '題目的記憶體限制',
  storage: {
    intArray: '依編碼開 int 陣列',
    bitset: '依編碼開 bitset',
    hashSet: '雜湊表存編碼',
    stringSet: 'set 存地圖字串',
  },
  fits: '夠用',
  tooBig: '超過',
  costsHint: '依這筆測資和 64 位元 GNU C++ 的容器估算，不含佇列。',
};

export const steps: Words['steps'] = {
  listing: '主迴圈',
  back: '倒退一步',
  forward: '單步',
  skip: '下次取出',
  run: '連續執行',
  stop: '停止執行',
  queue: (length) => `佇列：${number(length)} 個狀態，從前端排起`,
  between: (states) => `還有 ${number(states)} 個`,
  seekHint: '用進度條選擇要從哪一層開始。單步執行時，「本層狀態」是佇列的長度。',
  tooLarge: (most) =>
    `這一層太深，無法單步執行：佇列會超過 ${number(most)} 個狀態或記憶體上限。請選前面一點的層。`,
  nothingToDo: '初始狀態就是目標，不必進入迴圈。',
  pop: (place, layer) => `從佇列取出狀態 ${number(place)}，它在第 ${number(layer)} 層。`,
  try: (direction) => `${direction}走會到哪裡？`,
  refused: (direction, why) => `不能${direction}走：${why}。`,
  seen: (direction, place, layer) =>
    `${direction}走到狀態 ${number(place)}，它在第 ${number(layer)} 層已拜訪過，跳過。`,
  pushed: (direction, place) =>
    `${direction}走到新狀態，標記後放入佇列，記為狀態 ${number(place)}。`,
  goal: (steps) => `這就是目標，所以最少需要 ${number(steps)} 步。`,
  tooLate: (steps, output) =>
    `這就是目標，但 ${number(steps)} 步以這筆測資的時限已經來不及了，所以輸出 ${output}。`,
  stopsShort: (visited, states) =>
    `迴圈在這裡結束，共拜訪了 ${number(visited)} 個狀態。這筆測資記為 ${number(states)} 個，是因為完整的搜尋會把目標所在的那一層展開完。`,
  returned: (layer) =>
    `目標一放入佇列，迴圈就結束，所以第 ${number(layer)} 層的狀態不會被取出。地圖上顯示的是完整的這一層。`,
  startFrom: (layer) => `從第 ${number(layer)} 層開始`,
  impossible: '佇列空了，所以無解。',
};

export const tree: Words['tree'] = {
  whole: (states) => `完整的搜尋樹：${number(states)} 個狀態，每層一排。`,
  part: (states) => `前 ${number(states)} 個狀態，每層一排。`,
  seenEdges: '指向已拜訪狀態的轉移',
  outOfMemory: '記憶體上限不夠，放不下搜尋樹。',
  inspect: '檢視選取的狀態',
};

export const zoom: Words['zoom'] = { in: '放大', out: '縮小', fit: '顯示全部' };

export const play: Words['play'] = {
  how: '用方向鍵、點選格子或在地圖上滑動來移動。',
  made: (moves) => `已走 ${number(moves)} 步`,
  thinking: '正在計算從這裡出發的最短路徑……',
  remaining: (moves) => `最少還要 ${number(moves)} 步。`,
  onTrack: '你正走在最短路徑上。',
  behind: (moves) => `這樣比最短路徑多 ${number(moves)} 步。`,
  lost: '走進死路了：從這裡到不了目標。可以復原重走。',
  tooLate: (moves: number) => `這樣一共 ${number(moves)} 步，超過這筆測資的步數限制。`,
  hopeless: '從起點出發就到不了目標。四處走走，看看為什麼。',
  unknown: '記憶體上限太小，算不出離目標還有多遠。',
  won: (moves) => `你用 ${number(moves)} 步抵達目標。`,
  best: '這就是最佳解。',
  hint: '提示',
  hinted: (direction) => `提示：${direction}。`,
  restart: '重來',
};

export const edit: Words['edit'] = {
  brush: '筆刷',
  how: {
    ground: '拖曳過格子即可清除。',
    anywhere: '拖曳過格子即可繪製。',
    once: '點選一格。它只能有一個，所以會移到那裡。',
    pointer: '點選一格當作起點。',
    chain: '從頭部開始拖曳出來，或一格一格點選。',
    shuffled: '點選一格，兩者就會對調位置。',
  },
  rows: '橫列數',
  cols: '直行數',
  side: '邊長',
  stepLimit: (name) => `步數限制 ${name}`,
  clear: '清空',
  lacks: (what) => `還不是合法的測資：${what}。`,
  follows: '地圖與輸入測資同步，改哪一邊都可以。',
  noBoard: '還沒有可以繪製的地圖。請新增空白地圖、貼上輸入或選一個範例。',
  blank: '新增空白地圖',
  blankOf: '空白地圖的題目',
};
