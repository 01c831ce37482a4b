// Mistakes in solutions, and verdicts on their output.
import type { Words } from '../../../catalogue';
import { allOf, number } from './format';

export const slips: Words['slips'] = {
  'only-floor': '只允許走「.」，永遠進不了 B',
  'sides-swapped': '檢查邊界時 n 和 m 寫反',
  'first-line-lost': '最上面和最左邊的格子被當成出界',
  'last-line-lost': '最下面和最右邊的格子被當成出界',
  'last-row-lost': '最下面的格子被當成出界',
  'last-column-lost': '最右邊的格子被當成出界',
  'line-before-first': '檢查邊界時，上面和左邊各多算了一排',
  'line-after-last': '檢查邊界時，下面和右邊各多算了一排',
  'row-after-last': '檢查邊界時，下面多算了一排',
  'column-after-last': '檢查邊界時，右邊多算了一排',
  'stands-on-fragile': '允許方塊立在易碎格上',
  'fragile-is-hole': '不允許方塊躺在易碎格上',
  'one-end-checked': '只檢查方塊的一端是否懸空',
  'any-pose-wins': '只拿方塊左上角那一格和目標比較，不檢查姿勢',
  'either-end-wins': '方塊躺在目標格上就停止搜尋',
  'limit-allowed': '剛好 t 步也算成功',
  'key-toggled': '用 XOR 撿鑰匙，再經過一次就掉了',
  'start-blocks': '起點不能再次經過',
  'doors-ignored': '沒有鑰匙也能開門',
  'tail-blocks': '把蛇尾那一格當成障礙',
  'tail-leaves': '把蛇尾那一格當成空地',
  'body-ignored': '沒有考慮蛇身',
  'falls-on-exit': '允許箱子倒在出口上',
  'falls-on-fallen': '允許箱子壓在倒下的箱子上',
  'old-cell-stays': '箱子推倒後，原本的格子還能走',
  'rows-wrap': '空格會從橫列尾端繞到下一個橫列',
  'blank-anywhere': '判斷目標時不管空格的位置',
  'blank-counted': '算逆序數對時把空格也算進去',
};

export const omitted: Words['omitted'] = {
  cell: '位置',
  standing: '立著的箱子',
  fallen: '倒下的箱子',
  links: '蛇身各節的方向',
  pose: '姿勢',
  keys: '持有的鑰匙',
  tiles: '數字的排列',
};

export const mistakes: Words['mistakes'] = {
  none: '沒有錯誤',
  'no-visited': '沒有記錄拜訪過的狀態',
  'late-marking': '從佇列取出時才標記，而不是放入時',
  shortKey: (parts) => (parts.length > 0 ? `判斷重複時漏掉了${allOf(parts)}` : '狀態編碼完整'),
  allBut: (kept, field) => `${field}（只保留前 ${number(kept)} 項）`,
  trustedHash: (modulus) => `只比模 ${number(modulus)} 的雜湊值，不比狀態`,
};

export const verdicts: Words['verdicts'] = {
  missing: () => '沒有輸出',
  'too-many': (given, right) => `輸出 ${number(given)} 步，其實 ${number(right)} 步就夠`,
  'too-few': (given, right) => `輸出 ${number(given)} 步，其實至少要 ${number(right)} 步`,
  'way-missed': () => '輸出無解，其實有解',
  'way-invented': () => '輸出了步數，其實無解或來不及',
  unreadable: () => '看不出這是本題的答案',
  'not-a-count': () => '步數不能是負數或小數',
  'route-illegal': (move, letter) => `路徑的第 ${number(move)} 步（${letter}）不合法`,
  'route-missing': () => '本題還要求輸出路徑',
  'route-miscounted': (given: string, right: string) =>
    `輸出的步數是 ${number(given)}，路徑卻有 ${number(right)} 步`,
  'route-misses': () => '路徑沒有停在目標上',
  'route-backwards': () => '路徑的順序印反了',
  'route-mirrored': () => '路徑中每個字母的方向都相反',
  'route-from-goal': () => '路徑是從目標走回起點的',
  'full-stop-missing': () => '結尾少了句點',
  'full-stop-extra': () => '本題的輸出結尾沒有句點',
  spacing: () => '空白不一致',
  capitals: () => '大小寫不一致',
  'case-number': (given, right) => `編號寫成 ${given}，應為 ${right}`,
  wording: () => '寫法與題目要求不同',
  'cases-missing': (missing, all) => `${number(all)} 筆測資中有 ${number(missing)} 筆沒有輸出`,
  'extra-lines': (lines) =>
    `多輸出了 ${number(lines)} 行：是除錯訊息沒刪，還是把結束標記也當成測資？`,
  'blank-lines': (lines) => `輸出中有 ${number(lines)} 個空行，有些評測系統會判為格式錯誤`,
  'run-together': () => '缺少換行，有些評測系統會判為格式錯誤',
  detour: (caseNumber, given, shortest) =>
    `第 ${number(caseNumber)} 筆的路線合法但不是最短的：走了 ${number(given)} 步，其實 ${number(shortest)} 步就夠。本題的評測接受這樣的路線`,
};

export const diagnosis: Words['diagnosis'] = {
  leads: '以下常見錯誤會得到完全相同的答案。這只是線索，不是定論：',
  none: '已知的錯誤都不會得到這些答案。',
  trends: {
    oneTooHigh:
      '有解時輸出的步數都多了 1，可能是計數有誤，而不是搜尋有誤：是不是把起點也算成一步，或是數了格子而不是移動？',
    oneTooLow:
      '有解時輸出的步數都少了 1，可能是計數有誤，而不是搜尋有誤：走到目標的那一步有算進去嗎？',
    offset: '有解時輸出的步數都差同一個數，可能是計數有誤：請檢查步數的初始值和最後輸出的值。',
    pastByte:
      '錯的步數剛好是正解只保留低 8 位元的結果。步數是不是存在 char 裡？它最大只到 127 或 255。',
    pastShort:
      '錯的步數剛好是正解只保留低 16 位元的結果。步數是不是存在 short 裡？它最大只到 32,767 或 65,535。',
    scant: '錯的答案太少，看不出規律。多測幾筆也許看得出來。',
    loses:
      '錯的答案不是太大就是誤判無解，可能有狀態遺失：不同的狀態被當成重複、測資之間沒清空標記，或是合法的移動被擋掉。',
    gains: '錯的答案都比正解更好，可能放過了不合法的移動，或是步數算錯了。',
  },
};
