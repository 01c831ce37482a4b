import type { oldBrowser as english } from '../en/old-browser';

export const oldBrowser: typeof english = {
  title: 'Statewave 無法在此瀏覽器中執行',
  needs: (browsers) =>
    `請使用 ${browsers.join('、')} 或更新的版本，並啟用 JavaScript 和 WebAssembly。`,
};
