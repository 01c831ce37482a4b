// Every puzzle's rules file, and what colours it. This is fetched when the first is shown.
import highlighter from 'highlight.js/lib/core';
import cpp from 'highlight.js/lib/languages/cpp';
import { lookUp } from '../../../lib/words/lookup';

const files = import.meta.glob<string>('../../../wasm/puzzles/*/rules.hpp', {
  query: '?raw',
  import: 'default',
  eager: true,
});
highlighter.registerLanguage('cpp', cpp);

/** HTML in which the file's own text is escaped. */
export const highlighted = (path: string): string =>
  highlighter.highlight(lookUp(files, `../../../${path}`), { language: 'cpp' }).value;
