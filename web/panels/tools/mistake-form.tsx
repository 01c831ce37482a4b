// Chooses a mistake, with the details that its kind needs.
import type { JSX } from 'preact';
import type { GivenMistake, Omission } from '../../../lib/engine';
import { mostModulus } from '../../../lib/engine/limits';
import { lookUp } from '../../../lib/words/lookup';
import { mostKept, shortKey, usualModulus, type Menu } from '../../model/tools/mistake-menu';
import { useWords } from '../parts/context';
import { CheckBox } from '../parts/check-box';
import { optionsOf } from '../parts/menu';
import { NumberField } from '../parts/number-field';

interface Props {
  menu: Menu;
  mistake: GivenMistake;
  onChange: (mistake: GivenMistake) => void;
}

function Omissions({ menu, mistake, onChange }: Props): JSX.Element {
  const { whatIf: words, omitted } = useWords();
  const names = ['cell', ...menu.fields.map(({ name }) => name)];
  const omissionOf = (name: string): Omission | undefined =>
    mistake.omissions?.find(({ field }) => field === name);
  const change = (field: string, kept: number | undefined): void => {
    const changed = kept === undefined ? [] : { field, kept };
    const omissions = names.flatMap((name) =>
      name === field ? changed : (omissionOf(name) ?? []),
    );
    onChange({ kind: 'short-key', omissions });
  };
  return (
    <div>
      {names.map((name) => {
        const omission = omissionOf(name);
        const most = mostKept(menu.fields.find((field) => field.name === name));
        return (
          <div key={name}>
            <CheckBox
              label={words.leavesOut(lookUp(omitted, name))}
              checked={!!omission}
              onChange={(checked) => change(name, checked ? 0 : undefined)}
            />
            {omission && most > 0 && (
              <NumberField
                label={words.kept}
                value={omission.kept}
                least={0}
                most={most}
                onChange={(kept) => change(name, kept)}
              />
            )}
          </div>
        );
      })}
    </div>
  );
}

export function MistakeForm(props: Props): JSX.Element {
  const { menu, mistake, onChange } = props;
  const { whatIf: words, mistakes, slips } = useWords();
  const choose = (choice: string): GivenMistake => {
    if (choice === 'short-key') return shortKey(menu);
    if (choice === 'trusted-hash') return { kind: choice, modulus: usualModulus };
    return choice === 'no-visited' || choice === 'late-marking'
      ? { kind: choice }
      : { kind: 'slip', slip: choice };
  };
  return (
    <>
      <select
        aria-label={words.choose}
        value={mistake.kind === 'slip' ? mistake.slip : mistake.kind}
        onChange={({ currentTarget }) => onChange(choose(currentTarget.value))}
      >
        {menu.hasVisitedSet && (
          <optgroup label={words.groups.visited}>
            {optionsOf({
              'no-visited': mistakes['no-visited'],
              'short-key': words.shortKey,
              'late-marking': mistakes['late-marking'],
              'trusted-hash': words.trustedHash,
            })}
          </optgroup>
        )}
        <optgroup label={words.groups.rules}>
          {optionsOf(Object.fromEntries(menu.slips.map((slip) => [slip, lookUp(slips, slip)])))}
        </optgroup>
      </select>
      {mistake.kind === 'short-key' && <Omissions {...props} />}
      {mistake.kind === 'trusted-hash' && (
        <NumberField
          label={words.modulus}
          value={mistake.modulus ?? usualModulus}
          least={1}
          most={mostModulus}
          onChange={(modulus) => onChange({ kind: 'trusted-hash', modulus })}
        />
      )}
    </>
  );
}
