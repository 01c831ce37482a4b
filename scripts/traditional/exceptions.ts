// Where OpenCC's Taiwanese wording will not do. The longest match wins, and is final.

/**
 * In Taiwan 行 is a column and 列 a row, the reverse of the mainland. 橫列 and 直行 leave no doubt.
 * Any other word with either character must be listed in `spared`.
 */
const rowsAndColumns = {
  行: '橫列',
  列: '直行',
  行地图: '個橫列',
  行数: '橫列數',
  行号: '橫列編號',
  列号: '直行編號',
  行末: '橫列尾端',
  行列: '行列',
  逐行: '一列一列',
  // Lines of text.
  '一行“': '一行「',
  '行：是': '行：是',
  层一行: '層一行',
  行代码: '行程式碼',
};

/** Words in which 行, 列 and 组 are no row, column or case. OpenCC converts these as usual. */
export const spared = [
  ...['队列', '排列', '序列', '系列', '列表', '列出', '列举', '下列'],
  ...['运行', '执行', '进行', '可行', '就行', '都行', '也行', '不行', '自行', '行为', '行走'],
  ...['换行', '空行', '命令行'],
  ...['组成', '组合', '组件', '数组', '分组'],
];

export const exceptions: Record<string, string> = {
  ...rowsAndColumns,
  '“': '「',
  '”': '」',
  // Judges
  组: '筆',
  组数据: '筆測資',
  数据组数: '測資筆數',
  样例: '範例',
  示例: '範例',
  题面: '題目敘述',
  结束标志: '結束標記',
  评测详情: '評測結果',
  查错: '除錯',
  // Searching
  访问: '拜訪',
  判重: '判斷重複',
  入队: '放入佇列',
  入过队: '進過佇列',
  出队: '從佇列取出',
  队首: '佇列前端',
  扩展: '展開',
  状压: '狀態壓縮',
  栈: '堆疊',
  下标: '索引',
  局面: '盤面',
  哈希冲突: '雜湊碰撞',
  最短路: '最短路徑',
  最短路径: '最短路徑',
  // Puzzles
  地面: '地板',
  空洞: '坑洞',
  长方体: '方塊',
  姿态: '姿勢',
  立体推箱子: '滾方塊',
  八数码: '八數字推盤',
  贪吃蛇: '貪食蛇',
  // The page
  生成: '產生',
  地址: '網址',
  演示: '簡報',
  退出: '結束',
  撤销: '復原',
  当前: '目前',
  动图: '動畫',
  控件: '控制項',
  文本: '文字',
  终端: '終端機',
  回车: ' Enter ',
  // OpenCC takes these for other words.
  二进制: '二進位',
  最大只: '最大只',
  合并: '合併',
  发文件: '傳檔案',
  尽量: '盡量',
  类型: '類型',
  半里: '半裡',
};
