// What can be wrong with input, by the code that C++ gives it.
import type { Words } from '../../../catalogue';
import { lookUp } from '../lookup';
import { listSymbols, pairsOf, visible } from '../marks';
import { anyOf, number } from './format';
import { marks } from './marks';

const notUtf8 = '檔案不是 UTF-8 文字檔，請另存為 UTF-8 後再試一次';
const likewise = (more: string): string => (more === '0' ? '' : `（下面還有 ${number(more)} 處）`);

export const faults: Words['faults'] = {
  'no-input': () => '輸入是空的',
  'not-utf8': () => notUtf8,
  'too-large': (megabytes) => `輸入超過 ${megabytes} MB 的上限`,
  'too-many-cases': (most) => `輸入超過 ${number(most)} 筆測資的上限`,
  'too-many-titles': (most) => `「輸入」「輸出」之類的標題超過 ${number(most)} 個的上限`,
  'case-quoted': (more) =>
    `這筆測資位於句子、題目敘述或程式的輸出中，因此沒有求解${likewise(more)}。如需求解，請把它放在一行「輸入」之下`,
  'case-doubtful': (more) =>
    `這裡像是一筆測資的開頭，卻讀不成一筆測資，已略過${likewise(more)}。如果它確實是測資，請把它放在一行「輸入」之下，即可看到錯在哪裡`,
  'link-damaged': () => '連結已損毀，或在轉傳時被截斷',
  'link-too-large': () => '內容超過連結的容量上限',
  'link-too-new': () => '它是由較新版的 Statewave 產生的',
  'missing-number': (name) => `還沒讀到這筆測資的 ${name}，輸入就結束了`,
  'not-a-number': (name, found) =>
    found.includes('\0') ? notUtf8 : `${name} 應為整數，卻讀到「${visible(found)}」`,
  'number-too-small': (name, found, least) => `${name} 是 ${found}，不能小於 ${least}`,
  'number-too-large': (name, found, most) => `${name} 是 ${found}，不能大於 ${most}`,
  'missing-rows': (expected, found) =>
    `地圖應有 ${number(expected)} 個橫列，只讀到 ${found} 個輸入就結束了`,
  'missing-cells': (expected, found) =>
    `地圖應有 ${number(expected)} 格，只讀到 ${found} 格輸入就結束了`,
  'rows-too-few': (expected, found) =>
    `地圖應有 ${number(expected)} 個橫列，但 ${found} 個之後的內容像是下一筆測資的開頭或結束標記。是不是少了一個橫列？`,
  'rows-too-many': (expected, found) =>
    `地圖應有 ${number(expected)} 個橫列，後面卻有 ${number(found)} 個。是多了橫列，還是漏了下一筆測資的開頭？`,
  'cells-miscounted': (expected, found) =>
    `地圖應有 ${number(expected)} 格，這一筆似乎有 ${found} 格`,
  'segments-miscounted': (expected, found) =>
    `L 表示蛇有 ${number(expected)} 節，下面卻列出 ${number(found)} 節。是 L 寫錯了，還是多寫或漏寫了一行？`,
  'stones-miscounted': (expected, found) =>
    `K 表示有 ${number(expected)} 顆石頭，下面卻列出 ${number(found)} 顆。是 K 寫錯了，還是多寫或漏寫了一行？`,
  'only-terminator': (terminator) => `「${terminator}」是結束標記，它前面沒有任何測資`,
  'wrong-terminator': (terminator) =>
    `如果這些 0 表示輸入結束，本題的結束標記應為「${terminator}」`,
  'no-terminator': () => '如果這些 0 表示輸入結束，請刪掉：本題的輸入沒有結束標記',
  'row-length': (found, expected) => `這個橫列有 ${number(found)} 格，應為 ${expected} 格`,
  'unknown-mark': (found, ...palette) => {
    const pairs = pairsOf(palette);
    const heights = pairs.find(([name]) => name === 'crate')?.[1];
    if (heights && /\d/.test(found)) {
      return `箱子高度只能是 ${Array.from(heights).join('、')}，不能是 ${found}`;
    }
    const known = pairs.map(
      ([name, symbols]) => `「${listSymbols(symbols)}」（${lookUp(marks, name)}）`,
    );
    return `地圖中不能出現「${visible(found)}」，每格只能是${anyOf(known)}`;
  },
  'missing-mark': (name, symbol) => `地圖上沒有${lookUp(marks, name)}（${symbol}）`,
  'second-mark': (name, symbol) => `${lookUp(marks, name)}（${symbol}）只能有一個，這是第二個`,
  'start-on-floor': (row, col) => `起點 (${row}, ${col}) 不在箱子上`,
  'segment-missing': (missing, found) => `蛇有第 ${found} 節，卻沒有第 ${missing} 節`,
  'segment-apart': (segment, ahead) => `蛇的第 ${segment} 節與第 ${ahead} 節不相鄰`,
  'cell-taken': (row, col, segment) => `(${row}, ${col}) 上已經有蛇的第 ${segment} 節`,
  'not-a-block': () => '方塊應為一個 X，或兩個相鄰的 X',
  'snake-too-short': (found, least) => `蛇只有 ${number(found)} 節，至少要 ${least} 節`,
};
