import type { oldBrowser as english } from '../en/old-browser';

export const oldBrowser: typeof english = {
  title: 'Statewave 无法在此浏览器中运行',
  needs: (browsers) =>
    `请使用 ${browsers.join('、')} 或更新的版本，并启用 JavaScript 和 WebAssembly。`,
};
