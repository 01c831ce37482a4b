// Random text for the property tests and the fuzzer.
import { readdirSync } from 'node:fs';
import fc from 'fast-check';
import { caseText, casePath } from './inputs.js';

/** The same runs everywhere, unless STATEWAVE_SEED asks for others. */
export const seeded = (numRuns) => ({ seed: Number(process.env.STATEWAVE_SEED ?? 1), numRuns });

const smallCases = readdirSync(casePath(''), { recursive: true })
  .filter((name) => name.endsWith('.in'))
  .sort()
  .map(caseText)
  .filter((text) => text.length < 400);

const scrap = fc.oneof(
  fc.constantFrom(...' \n\n0123456789.#@*^ABEOXaex,[]-'),
  fc.constantFrom('', '0 0 0\n', '\r', '\t', '\0', '…', '１', '\u200b', '𝟐', '墙', '\ufdfa', '```'),
  fc.constantFrom('\nInput\n', '\nOutput\n', '\nNote\n', '\nTest #2\n', '// ', '\n# so\n'),
  fc.constantFrom(15, 20, 400, 500, 1000, 2 ** 31 - 1, 2 ** 31, -(2 ** 31), 1e20).map(String),
  fc.string({ unit: 'binary', maxLength: 3 }),
);

const splice = fc.record({ at: fc.noBias(fc.nat()), cut: fc.constantFrom(0, 1, 1, 2, 9), scrap });

/** What `text` gives, with a few stretches replaced. */
export const damaged = (text) =>
  fc.tuple(text, fc.array(splice, { maxLength: 4 })).map(([sound, splices]) => {
    const characters = Array.from(sound);
    for (const { at, cut, scrap } of splices) {
      characters.splice(at % (characters.length + 1), cut, ...scrap);
    }
    return characters.join('');
  });

export const damagedText = damaged(
  fc
    .array(fc.noBias(fc.constantFrom(...smallCases)), { minLength: 1, maxLength: 2 })
    .map((texts) => texts.join('')),
);
