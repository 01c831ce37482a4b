// A state's values, under the names that the program has for them.
import { ownMark } from '../program/cpp/habits';
import type { Traced } from './traced';

type Json = number | string | null | Json[];

export interface Field {
  name: string;
  value: Json;
}

/** One number or word of a state, however deep in a list it lies. */
export interface Column {
  name: string;
  value: number | string;
}

const mostColumns = 64;
const longestValue = 48;

function parsed(text: string): Json {
  try {
    return JSON.parse(text) as Json;
  } catch {
    // A trace that is printed by hand may leave a word unquoted.
    return text;
  }
}

function fieldsIn(text: string): Field[] {
  const found = text.matchAll(
    /(?:([^\s="[]+)=)?("(?:\\.|[^"\\])*"|\[(?:"(?:\\.|[^"\\])*"|, +|[^\s"])*|\S+)/g,
  );
  return Array.from(found, ([, name = '', value = '']) => ({
    name: name.replaceAll(ownMark, ''),
    value: parsed(value),
  }));
}

/** A state that is one short list, such as an array<int, 3>, is taken as a tuple. */
function spread(fields: Field[]): Field[] {
  const [{ name, value } = { name: '', value: null }] = fields;
  const isTuple = fields.length === 1 && !name && Array.isArray(value) && value.length <= 5;
  return isTuple ? value.map((part) => ({ name: '', value: part })) : fields;
}

/** The names that a tuple is unpacked into, on the line that pops it or just after. */
function namesAt(source: string, popLine: number, count: number): string[] {
  const code = source
    .split('\n')
    .slice(Math.max(0, popLine - 1), popLine + 2)
    .join('\n');
  const lists = code.matchAll(
    /auto\s*&*\s*\[([^\]]+)\]|tie\(([^)]+)\)|^\s*(?:for\s+)?([\w, ()]+?)\s*(?:=(?=\s*\w+\s*$|.*(?:pop|get\(|front|top\(|\[\w+\]\s*$))|\bin\b(?=\s*\w+:))/gm,
  );
  const candidates = [
    ...Array.from(lists, ([, bound, tied, unpacked]) =>
      (bound ?? tied ?? unpacked ?? '').split(','),
    ),
    Array.from(code.matchAll(/(\w+)\s*=[^=,;]*\.(?:first|second)\b/g), ([, name = '']) => name),
    Array.from(
      code.matchAll(/(\w+)\s*=[^=,;]*\.(?:front|top)\(\)\s*[,;]/g),
      ([, name = '']) => name,
    ),
  ];
  const names = candidates.find((each) => each.length === count) ?? [];
  return names.map((name) => /(\w+)\W*$/.exec(name)?.[1] ?? '');
}

const leavesOf = (name: string, value: Json): Column[] =>
  Array.isArray(value)
    ? value.flatMap((part, at) => leavesOf(`${name}[${String(at)}]`, part))
    : [{ name, value: value ?? '' }];

export const leavesIn = (value: Json): Column['value'][] =>
  leavesOf('', value).map((leaf) => leaf.value);

export const columnsIn = (fields: Field[]): Column[] =>
  fields
    .flatMap(({ name, value }, at) => leavesOf(name || `#${String(at + 1)}`, value))
    .slice(0, mostColumns);

export class Values {
  readonly #names: string[];

  constructor(
    readonly traced: Traced,
    readonly source: string,
  ) {
    const count = spread(fieldsIn(traced.texts[0] ?? '')).length;
    this.#names = traced.popLines[0] ? namesAt(source, traced.popLines[0], count) : [];
  }

  fieldsOf(node: number): Field[] {
    const fields = spread(fieldsIn(this.traced.texts[node] ?? ''));
    return fields.map(({ name, value }, at) => ({ name: name || (this.#names[at] ?? ''), value }));
  }

  columnsOf(node: number): Column[] {
    return columnsIn(this.fieldsOf(node));
  }

  get namesOfColumns(): string[] {
    return this.columnsOf(0).map(({ name }) => name);
  }

  /** As in `x=2, y=3`, or `(2, 3)` where the values have no names. */
  describe(node: number): string {
    const fields = this.fieldsOf(node);
    const texts = fields.map(({ name, value }) => {
      const text = JSON.stringify(value);
      return (
        (name && `${name}=`) +
        (text.length > longestValue ? `${text.slice(0, longestValue)}…` : text)
      );
    });
    return fields.length > 1 && !fields[0]?.name ? `(${texts.join(', ')})` : texts.join(', ');
  }
}
