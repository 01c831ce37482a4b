import type { Answer } from './case-search';

/** What a case adds to the judge's output. An empty route is a line, but an unworded "no way" is not. */
export const printed = ({ output = '', moves }: Pick<Answer, 'output' | 'moves'>): string =>
  output === '' && moves === undefined ? '' : `${output}\n`;
