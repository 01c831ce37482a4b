import { expect, test } from 'vitest';
import { toTraditional } from '../../scripts/traditional/convert';

test.each([
  ['内存和程序', '記憶體和程式'],
  ['3 行 4 列', '3 橫列 4 直行'],
  ['行数、列数', '橫列數、直行數'],
  ['运行到队列为空，列出排列', '執行到佇列為空，列出排列'],
  ['3 组数据，第 2 组由数组组成', '3 筆測資，第 2 筆由陣列組成'],
  ['放在一行“输入”之下', '放在一行「輸入」之下'],
  ['最短路和最短路径', '最短路徑和最短路徑'],
])('%s becomes %s', (simplified, traditional) => {
  expect(toTraditional(simplified)).toBe(traditional);
});
