// The explanation of a case that has no answer.
import type { Words } from '../../../catalogue';
import { number } from './format';

export const why: Words['why'] = {
  ask: '為什麼？',
  exhausted: (states, layer) =>
    `走得到的 ${number(states)} 個狀態已全部搜完。最後一層（第 ${number(layer)} 層）的每個轉移不是不合法，就是走到拜訪過的狀態，所以走幾步都無解。`,
  reasons: {
    'odd-inversions': (inversions) =>
      `跳過空格由上而下、由左而右讀，這個盤面有 ${number(inversions)} 個逆序數對（大數排在小數前面）。左右移動不改變順序；上下移動讓一個數字越過另外兩個，數量不變或增減 2。所以它永遠是奇數，而目標的數量是 0。`,
    'never-upright': () => '方塊能躺在目標格上，卻無法立在上面。',
    'body-on-exit': () => '蛇身一開始壓在出口上，但蛇頭始終到不了那裡。',
    'stone-on-exit': () => '出口上有一顆石頭。',
  },
  unreached: (cells) =>
    cells === 0
      ? '能走的格子都到過，但沒有任何狀態是目標。'
      : `有 ${number(cells)} 格始終到不了，已在地圖上劃掉。`,
  zoomIn: '縮得太小時不畫斜線，放大就能看到。',
  covered: '只要身體的任何部分壓到過某一格，就算到過。',
  obstacles: '朝向目標卻走不通的移動',
  obstacle: (direction, cell) => `從 ${cell} ${direction}`,
  lastLayer: '最後一層',
};
