// What a page that knows only links of version 1 can show. It is released, so this never changes.

/** Its problems, each with the slips that it offers. */
const slipsOf = new Map([
  ['labyrinth', ['only-floor', 'sides-swapped', 'first-line-lost']],
  ['bloxorz', ['stands-on-fragile', 'fragile-is-hole', 'one-end-checked', 'any-pose-wins']],
  ['escape', ['limit-allowed', 'key-toggled', 'start-blocks']],
  ['snake', ['tail-blocks', 'body-ignored']],
  ['holedox', ['tail-leaves', 'body-ignored']],
  ['warehouse', ['falls-on-exit', 'falls-on-fallen', 'old-cell-stays']],
  ['eight', ['rows-wrap', 'blank-anywhere']],
]);

export function fitsFirstVersion(puzzle = '', slip?: string): boolean {
  const slips = slipsOf.get(puzzle);
  return !!slips && (slip === undefined || slips.includes(slip));
}
