// The examples that are too large to write out.

const asCase = (rows: string[]): string =>
  `${String(rows.length)} ${String(rows[0]?.length)}\n${rows.join('\n')}\n`;

/** One corridor, to and fro. */
export function winding(side: number): string {
  const [floor, wall] = ['.'.repeat(side - 1), '#'.repeat(side - 1)];
  const rows = Array.from({ length: side }, (_, row): string =>
    row % 2 ? (row % 4 === 1 ? `${wall}.` : `.${wall}`) : `${floor}.`,
  );
  rows[0] = `A${floor}`;
  rows[side - 1] = `B${wall}`;
  return asCase(rows);
}

/** Rock wherever a few crossing waves add up high enough. */
export function caves(height: number, width: number): string {
  const isRock = (row: number, col: number): boolean =>
    Math.sin(col / 7 + 2.4 * Math.sin(row / 13)) * Math.sin(row / 6 + 2.1 * Math.sin(col / 17)) +
      0.55 * Math.sin(col / 3.1 + row / 4.3) * Math.sin(col / 23 - row / 5.7) >
    0.17;
  const cells = Array.from({ length: height * width }, (_, cell): string =>
    isRock(Math.floor(cell / width), cell % width) ? '#' : '.',
  );
  cells[cells.indexOf('.', (height / 2) * width + width / 4)] = 'A';
  cells[cells.indexOf('.', 16 * width - 16)] = 'B';
  return asCase(
    Array.from({ length: height }, (_, row) =>
      cells.slice(row * width, (row + 1) * width).join(''),
    ),
  );
}
