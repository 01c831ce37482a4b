// Links, pictures, presenting and the list of shortcuts.
import type * as en from '../en/classroom';
import { number } from './format';

export const share: typeof en.share = {
  hasProgram: '链接里还有你的程序，拿到链接的人都能看到。关闭“我的程序”就不会带上它。',
  title: '分享',
  about: '链接里包含输入和搜索的当前进度，这些内容不经过服务器，也不会存在服务器上。',
  link: '链接',
  embed: '嵌入博客：只含地图和播放控件',
  asPresentation: '以演示模式打开',
  isLocal:
    '这个地址只在本机有效。别人可以把链接粘贴到自己的 Statewave 输入框里，你也可以在下面填一个公开地址。',
  base: '链接使用的 Statewave 公开地址',
  badBase: '地址应以 https:// 或 http:// 开头。',
  isLong: (characters) => `链接长 ${number(characters)} 个字符，有些聊天软件会截断长链接。`,
  tooLarge: '输入太大，链接装不下，请改发文件。',
  openFull: '在 Statewave 中打开',
  notOpened: '无法打开链接',
};

export const exporting: typeof en.exporting = {
  title: '导出',
  png: '图片（PNG）',
  pngAbout: '当前的视图，附图例。',
  gif: '动图（GIF）',
  gifAbout: '先播放整个搜索过程，再走一遍路径。',
  waiting: '搜索结束后才能生成动图。',
  progress: (frame, frames) => `第 ${number(frame)} 帧，共 ${number(frames)} 帧`,
};

export const presentation: typeof en.presentation = {
  start: '演示',
  end: '退出演示',
  pace: '每次前进',
  paces: { layers: '一层', steps: '单步' },
};

export const shortcuts: typeof en.shortcuts = {
  title: '快捷键',
  space: '空格',
  actions: {
    playPause: '播放或暂停',
    nextLayer: '下一层或下一步',
    previousLayer: '上一层或上一步',
    firstLayer: '回到起始层',
    lastLayer: '跳到最后一层',
    faster: '加速',
    slower: '减速',
    nextCase: '下一组数据',
    previousCase: '上一组数据',
    zoomIn: '放大（大地图或状态图）',
    zoomOut: '缩小',
    fit: '显示全部',
    nextView: '切换地图、分层图和状态图',
    undo: '撤销一步、一笔或一项网格设置',
    find: '查找题目',
    present: '开始或退出演示',
    close: '关闭工具、取消选择或退出演示',
    help: '显示本列表',
  },
  onBoard: '在地图上',
};
