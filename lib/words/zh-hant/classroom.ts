// Links, pictures, presenting and the list of shortcuts.
import type { Words } from '../../../catalogue';
import { number } from './format';

export const share: Words['share'] = {
  title: '分享',
  about: '連結裡含有輸入和目前的搜尋進度，這些內容不經過伺服器，也不會存在伺服器上。',
  link: '連結',
  embed: '嵌入部落格：只含地圖和播放控制項',
  asPresentation: '以簡報模式開啟',
  isLocal:
    '這個網址只在本機有效。別人可以把連結貼到自己的 Statewave 輸入框，你也可以在下方填入公開網址。',
  base: '連結使用的 Statewave 公開網址',
  badBase: '網址須以 https:// 或 http:// 開頭。',
  isLong: (characters) => `連結長達 ${number(characters)} 個字元，有些通訊軟體會截斷長連結。`,
  tooLarge: '輸入太大，連結放不下，請改傳檔案。',
  openFull: '在 Statewave 中開啟',
  notOpened: '無法開啟連結',
};

export const exporting: Words['exporting'] = {
  title: '匯出',
  png: '圖片（PNG）',
  pngAbout: '目前的地圖，附圖例。',
  gif: '動畫（GIF）',
  gifAbout: '先播放整個搜尋過程，再走一次路徑。',
  waiting: '搜尋結束後才能製作動畫。',
  progress: (frame, frames) => `第 ${number(frame)} 個影格，共 ${number(frames)} 個`,
};

export const presentation: Words['presentation'] = {
  start: '簡報',
  end: '結束簡報',
  pace: '每次前進',
  paces: { layers: '一層', steps: '單步' },
};

export const shortcuts: Words['shortcuts'] = {
  title: '鍵盤快速鍵',
  space: '空白鍵',
  actions: {
    playPause: '播放或暫停',
    nextLayer: '下一層或下一步',
    previousLayer: '上一層或上一步',
    firstLayer: '回到起始層',
    lastLayer: '跳到最後一層',
    faster: '加快',
    slower: '放慢',
    nextCase: '下一筆測資',
    previousCase: '上一筆測資',
    zoomIn: '放大（大地圖）',
    zoomOut: '縮小',
    fit: '顯示整張地圖',
    undo: '復原一步或一筆畫',
    present: '開始或結束簡報',
    close: '關閉工具或結束簡報',
    help: '顯示這份清單',
  },
  onBoard: '在地圖上',
};
