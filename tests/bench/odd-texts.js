// Texts of the greatest legal size that cost the most to read, and outputs that cost most to check.
const mostBytes = 16 * 2 ** 20;
const oneStep = '1 4\n@123\n';

/** `unit` as often as fits between `head` and `tail`. */
function filled(head, unit, tail = '') {
  const room = mostBytes - Buffer.byteLength(head + tail);
  return head + unit.repeat(Math.floor(room / Buffer.byteLength(unit))) + tail;
}

/** The start is next to the end, so that the search costs nothing. */
function labyrinth(gap, lineEnd, floor = '.') {
  const row = (...first) => [...first, ...Array(1000 - first.length).fill(floor)].join(gap);
  return ['1000 1000', row('A', 'B'), ...Array(999).fill(row()), ''].join(lineEnd);
}

function everyCharacter() {
  const astral = Array.from({ length: 2 ** 20 }, (_, at) => String.fromCodePoint(0x10000 + at));
  return filled('', astral.join(''));
}

export const oddInputs = {
  'Plain labyrinths': () => filled('', labyrinth('', '\n')),
  'Tabs between cells, CRLF': () => filled('', labyrinth('\t', '\r\n')),
  'Full-width cells': () => filled('', labyrinth('', '\n', '．')),
  'Tabs alone': () => filled(oneStep, '\t'),
  'Bare CRs': () => filled(oneStep, '\r', '?'),
  'Soft hyphens, which vanish': () => filled(oneStep, ' \u00ad'),
  'U+FDFA, 18 characters under NFKC': () => filled('', '\ufdfa'),
  Ellipses: () => filled('', '…'),
  'Every astral character': everyCharacter,
  'Spaces round a title': () => filled(`${' '.repeat(2 ** 23)}Input`, ' ', '?'),
  Backticks: () => filled(`输入\n${oneStep}`, '` '),
  'Comment marks': () => filled(`输入\n${oneStep}`, '//\n'),
  Remarks: () => filled(`输入\n${oneStep}`, '#no\n'),
  Titles: () => filled(oneStep, 'Input\n'),
  'Lines like headers, in a note': () => filled('Note\n', '1 1\n'),
  'One line of numbers, in an output': () => filled(`${oneStep}Output\n`, '1 '),
  'Many kinds at once': () =>
    filled(`输入\n${oneStep}${'Output\n1\nInput\n'.repeat(49_000)}`, '\t`\n#no\n', '?'),
  'The same, in an output': () =>
    filled(`样例输入\n${oneStep}${'Input\nOutput\n'.repeat(49_000)}`, 'a`\t\n#no\n'),
};

export const mostCases = 10_000;
export const manyCases = oneStep.repeat(mostCases);

/** For `manyCases`. */
export const oddOutputs = {
  'Right answers': () => '1\n'.repeat(mostCases),
  'No line breaks': () => '1'.repeat(mostCases),
  'No line breaks, 1 MB': () => 'steps=1,'.repeat(2 ** 17),
  '`Case` and 1 MB of spaces': () => `Case${' '.repeat(2 ** 20)}x`,
  '1 MB of empty lines': () => `${'\n'.repeat(2 ** 20)}1`,
  '1 MB of chatter': () => 'debug\n'.repeat(2 ** 20 / 6),
};
