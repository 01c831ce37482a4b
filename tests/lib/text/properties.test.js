// What holds for any paste.
import fc from 'fast-check';
import { expect, test } from 'vitest';
import { makeCase } from '../../../lib/generate';
import { JudgeInput } from '../../../lib/judge-input';
import { NormalisedText } from '../../../lib/text/normalise';
import { wordFault } from '../../../catalogue';
import { en } from '../../../catalogue/en';
import { damagedText, seeded } from '../../support/arbitraries';
import { engine } from '../../support/engine';

function understood(text, puzzle) {
  const input = new JudgeInput(engine, text, puzzle);
  const files = input.summary.cases.map((_, index) => input.file(index));
  input.delete();
  return { ...input.summary, files };
}

function madeCase(puzzle, seed) {
  const work = makeCase(engine, puzzle, { seed, number: 0, flavour: 'mixed', side: 5 });
  for (;;) {
    const { done, value } = work.next();
    if (done) return value.text;
  }
}

const casesOfOnePuzzle = fc.oneof(
  ...engine.puzzleKinds().map(({ judge: { id, separator } }) => {
    const made = Array.from({ length: 8 }, (_, seed) => madeCase(id, seed) + separator);
    const cases = fc.array(fc.constantFrom(...made), { minLength: 1, maxLength: 4 });
    return fc.record({ puzzle: fc.constant(id), cases });
  }),
);
const cleanFiles = ({ puzzle, cases }) => understood(cases.join(''), puzzle).files;

const fullWidth = (symbol) => String.fromCharCode(symbol.charCodeAt(0) + 0xfee0);
const disguise = fc.constantFrom(
  (text) => text,
  (text) => `\ufeff${text.replaceAll('\n', '\r\n')}`,
  (text) => text.replaceAll('\n', '\r'),
  (text) => text.replaceAll(' ', '\t').replaceAll('\n', '\u00a0\n\n'),
  (text) => text.replace(/[!-~]/g, fullWidth),
  (text) => text.replaceAll('...', '…'),
  (text) => text.replace(/^/gm, '  // '),
  (text) => text.replace(/^/gm, '> '),
  (text) => `\`\`\`text\n${text}\`\`\`\n`,
);

const fourOf = (...values) => fc.array(fc.constantFrom(...values), { minLength: 4, maxLength: 4 });
const separators = [
  '',
  'Input\n',
  'Output\n7\n',
  'Test #2\n',
  'Case 3:\n',
  '# note\n',
  '# so far\n',
];

const hasPrecedence = (id) =>
  engine.puzzleKinds().some(({ judge }) => judge.id === id && judge.hasPrecedence);

/** Under such a title, cases that are bare numbers, or any marks, may be the output. */
const mayPassForOutput = ({ puzzle, cases }, leads) =>
  (puzzle === 'grid' || (!hasPrecedence(puzzle) && /^[\d\s]+$/.test(cases.join('')))) &&
  leads.some((lead) => /output|answer/i.test(lead));

/** Any two words are a rule of this problem, so beside a title its cases may be prose. */
const mayPassForProse = ({ puzzle }, leads) => puzzle === 'luogu-p1032' && leads.some(Boolean);

test('cases that titles and remarks separate are all read, in any disguise', () => {
  const property = fc.property(
    casesOfOnePuzzle,
    fourOf(...separators),
    disguise,
    (made, leads, disguised) => {
      fc.pre(!mayPassForOutput(made, leads) && !mayPassForProse(made, leads));
      // Under a note, nothing tells where a grid of any marks ends and the next remark begins.
      fc.pre(made.puzzle !== 'grid' || !leads.includes('# note\n'));
      const paste = disguised(made.cases.map((text, at) => leads[at] + text).join(''));
      const { files, fault, passedOver } = understood(paste, made.puzzle);
      const clean = { files: cleanFiles(made), fault: undefined, passedOver: [] };
      expect({ files, fault, passedOver }).toEqual(clean);
    },
  );
  fc.assert(property, seeded(500));
});

test('whatever surrounds them, no case goes missing without a word', () => {
  const surroundings = fourOf(
    ...separators,
    ...['Sample Input\n', 'Sample Output 1\n', 'Your output\n', 'Answer\n', 'Checker Log\n'],
    ...[
      'Description\nSome words here.\n',
      '提示\n见下\n',
      'Output: ',
      '数据：',
      'see "',
      '# see ',
      '// or ',
      'Test #1 ',
    ],
  );
  const layout = fc.constantFrom('\n', ' ', '\n\n');
  const property = fc.property(casesOfOnePuzzle, surroundings, layout, (made, leads, gap) => {
    fc.pre(!mayPassForOutput(made, leads) && !mayPassForProse(made, leads));
    const laidOut = made.cases.map((text, at) => `${leads[at]}${text.replaceAll('\n', gap)}\n`);
    const { files, fault, passedOver, puzzle } = understood(laidOut.join(''));
    // Rows that have lost their header make a grid or a POJ 3984 case, and a few numbers fit many
    // problems. Either way the text is shown as what it was taken for.
    const mayBeMistaken = puzzle === 'poj-3984' || !hasPrecedence(made.puzzle);
    const isOther = puzzle === 'grid' || (puzzle !== made.puzzle && mayBeMistaken);
    if (!fault && passedOver.length === 0 && !isOther) expect(files).toEqual(cleanFiles(made));
  });
  fc.assert(property, seeded(1000));
});

test('damaged text gives spans that hold their cases, and faults that can be shown', () => {
  const property = fc.property(damagedText, (text) => {
    const { puzzle, cases, files, fault = [], passedOver } = understood(text);
    // A title within a case means something else at the head of a text.
    fc.pre(!cases.some(({ begin, end }) => /Input|Note/.test(text.slice(begin, end))));
    const alone = cases.flatMap(
      ({ begin, end }) => understood(text.slice(begin, end), puzzle).files,
    );
    expect(alone).toEqual(files);
    for (const { cause, position } of [fault, passedOver].flat()) {
      expect(wordFault(en, cause)).not.toMatch(/undefined|NaN/);
      if (position) expect(text).toContain(position.before + position.after);
    }
  });
  fc.assert(property, seeded(1000));
});

test('every plain character leads back to the one that it came from', () => {
  const character = fc.constantFrom('a', '\r\n', '\t', '…', '\u200b', '𝟐', '😀', '墙', 'Ｅ');
  const property = fc.property(fc.array(character, { maxLength: 1500, size: 'max' }), (pasted) => {
    let offset = 0;
    const origins = pasted.flatMap((each) => {
      const begin = offset;
      offset += each.length;
      if (each === '\r\n') return [begin, begin + 1];
      return Array(new NormalisedText(each).text.length).fill(begin);
    });
    const normalised = new NormalisedText(pasted.join(''));
    expect(normalised.text).toHaveLength(origins.length);
    expect(origins.map((_, at) => normalised.originalOffset(at))).toEqual(origins);
  });
  fc.assert(property, seeded(20));
});
