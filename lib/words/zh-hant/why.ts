// The explanation of a case that has no answer.
import type { Words } from '..';
import { number } from './format';

export const why: Words['why'] = {
  ask: '為什麼？',
  exhausted: (states, layer) =>
    `走得到的 ${number(states)} 個狀態已全部搜完。最後一層（第 ${number(layer)} 層）的每個轉移不是不合法，就是走到拜訪過的狀態，所以走幾步都無解。`,
  unreached: (cells) =>
    cells === 0
      ? '每一格都到過，但沒有任何狀態是目標。'
      : `有 ${number(cells)} 格始終到不了，已在地圖上劃掉。`,
  obstacles: '朝向目標卻走不通的移動',
  obstacle: (direction, cell) => `從 ${cell} ${direction}`,
  lastLayer: '最後一層',
};
