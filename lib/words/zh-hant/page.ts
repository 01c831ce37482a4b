// The page's labels and sentences.
import type { Words } from '../../../catalogue';
import { allOf, number } from './format';

export const header: Words['header'] = {
  puzzle: '題目',
  detect: '自動判斷題目',
  detected: (name) => `${name}（自動判斷）`,
  examples: '範例',
  ownInput: '回到你自己的輸入',
  switchTheme: { light: '切換為淺色主題', dark: '切換為深色主題' },
  settings: '設定',
  memory: '記憶體上限（MB）',
  memoryHint: '搜尋達到上限就會停止，已搜完的層會保留。',
  language: '語言',
  close: '關閉',
  cancel: '取消',
};

export const input: Words['input'] = {
  title: '輸入測資',
  placeholder: '在這裡貼上題目的輸入，或把檔案拖曳進來',
  openFile: '開啟檔案',
  at: (line, column) => `第 ${String(line)} 行第 ${String(column)} 個字元`,
  refused: (name) => (name === undefined ? '無法載入輸入' : `無法載入「${name}」`),
  lead: (text: string) => `${text}：`,
  unread: '沒有讀到資料',
  assumed: (name) => `已當作「${name}」讀入。如果是別題，請從選單選擇。`,
  rivals: (names) =>
    `這份輸入也符合${allOf(names.map((name) => `「${name}」`))}的格式，可以從題目選單切換。`,
  workerDied: '解題程式意外停止，你的輸入沒有遺失。',
  incomplete: '頁面有一部分沒能載入。請檢查網路或伺服器是否仍在執行，然後重新整理。輸入不會遺失。',
  retry: '重新搜尋',
};

export const recent: Words['recent'] = {
  title: '最近的輸入',
  about: (most) => `這個瀏覽器會保留你最近的 ${number(most)} 份輸入。`,
  none: '你貼上、鍵入或畫出的輸入都會保留在這個瀏覽器裡。',
  read: (puzzle, cases) => `${puzzle}，${number(cases)} 筆`,
  made: (puzzle, cases) => `${puzzle}，產生的 ${number(cases)} 筆`,
  unread: '輸入',
  delete: '刪除',
  deleted: '已刪除。',
  refused: '這個瀏覽器不允許儲存輸入，重新整理後它就不見了。',
};

export const cases: Words['cases'] = {
  title: '各筆測資',
  case: (caseNumber) => `第 ${String(caseNumber)} 筆`,
  steps: (steps) => `${number(steps)} 步`,
  states: (states) => `${number(states)} 個狀態`,
  impossible: '無解',
  tooLate: '來不及',
  outOfMemory: '記憶體不足',
  waiting: '搜尋中……',
  draft: '還不合法',
  matches: '與預期輸出相符',
  differs: (given) => (given === undefined ? '預期沒有輸出' : `預期為 ${given}`),
  matched: (matched, compared) => `${number(compared)} 筆中 ${number(matched)} 筆符合預期`,
};

export const output: Words['output'] = {
  title: '正確輸出',
  copy: '複製',
  copied: '已複製',
  partial: (known, all) => `已算出 ${number(known)} 筆，共 ${number(all)} 筆。`,
  shortened: '這裡只顯示開頭，按「複製」可取得全部內容。',
};

export const card: Words['card'] = {
  title: (name) => `「${name}」的規則`,
  state: '狀態：',
  format: '輸入：',
};

export const board: Words['board'] = {
  name: (puzzle, rows, cols) =>
    `「${puzzle}」的地圖，${number(rows)} 個橫列、${number(cols)} 個直行`,
  empty: '在頁面任何地方貼上題目的輸入，或選一個範例。',
  help: '用方向鍵移動游標，按住 Shift 一次移動十格，按 Enter 選取格子。',
  cell: (row, col) => `(${String(row)}, ${String(col)})`,
  holds: (states) => `${number(states)} 個狀態`,
  added: (states) => `本層新增 ${number(states)} 個`,
  firstReached: (layer) => `第 ${number(layer)} 層首次抵達`,
  notYet: '還沒有狀態',
  searching: (states) => `搜尋中：已有 ${number(states)} 個狀態`,
};

// The frontier is 本層狀態: 目前層 beside a count would read as the layer's number.
export const legend: Words['legend'] = {
  frontier: '本層狀態',
  visited: '已拜訪，顏色代表',
  colourBy: '已拜訪格子的上色依據',
  scales: { layer: '首次抵達的層', count: '狀態數' },
  count: '格子上的狀態數',
  route: '路徑',
  ghost: '部分狀態中有箱子倒在這裡',
};

export const caption: Words['caption'] = {
  draft: '這張地圖還不是合法的測資，無法搜尋。',
  start: '廣度優先搜尋從第 0 層開始：只有初始狀態，步數為 0。',
  layer: (layer, states, cells, newCells) =>
    `第 ${number(layer)} 層：${number(states)} 個新狀態，分布在 ${number(cells)} 格上，` +
    (newCells === 0 ? '都是到過的格子。' : `其中 ${number(newCells)} 格是首次抵達。`),
  solved: (layer) => `第 ${number(layer)} 層出現目標狀態，所以最少需要 ${number(layer)} 步。`,
  tooLate: (layer) => `最少需要 ${number(layer)} 步，以這筆測資的時限已經來不及了。`,
  impossible: (layer, states) =>
    `第 ${number(layer)} 層之後就沒有新狀態了。走得到的 ${number(states)} 個狀態全部搜完，都不是目標。`,
  outOfMemory: (layer, states, megabytes) =>
    `還沒有答案：搜完第 ${number(layer)} 層、共 ${number(states)} 個狀態後，達到 ${number(megabytes)} MB 的記憶體上限。可以在「設定」中調高。`,
};

export const transport: Words['transport'] = {
  title: '播放控制',
  play: '播放',
  pause: '暫停',
  nextLayer: '下一層',
  previousLayer: '上一層',
  firstLayer: '起始層',
  lastLayer: '最後一層',
  speed: '速度',
  slider: '層',
  layer: '層',
  frontier: '本層狀態',
  visited: '已拜訪',
};
