// One line on standard error that is written over and over. Only a terminal gets it.
const { stderr } = process;

let shown = '';

export function showProgress(line: string): void {
  if (!stderr.isTTY || line === shown) return;
  shown = line;
  stderr.cursorTo(0);
  // A line that wraps could not be written over.
  stderr.write(line.slice(0, (stderr.columns || Infinity) - 1));
  stderr.clearLine(1);
}

export const clearProgress = (): void => showProgress('');
