// The kinds of argument that the engine takes. Embind would turn any value into some 32-bit number.
import * as v from 'valibot';
import { routePattern } from './route';

const mostInt = 2 ** 31 - 1;
const mostUnsigned = 2 ** 32 - 1;

const clamp = (value: number, most: number): number => Math.max(-most, Math.min(value, most));

/** Words whatever fault a schema finds as what the value must be. */
export const mustBe = <Schema extends v.GenericSchema>(words: string, schema: Schema): Schema =>
  v.message(schema, words);

export const whole = mustBe(
  'a whole number',
  v.pipe(
    v.number(),
    v.integer(),
    v.transform((value) => clamp(value, mostInt)),
  ),
);

/** An end of a range, as `slice` takes it: it may lie anywhere, and Infinity is past everything. */
export const bound = mustBe(
  'a number',
  v.pipe(
    v.number(),
    v.transform((value) => clamp(Math.trunc(value), mostInt)),
  ),
);

/** Infinity is as much as can be. */
export const amount = mustBe(
  'a number from 0 up',
  v.pipe(
    v.number(),
    v.minValue(0),
    v.transform((value) => clamp(value, mostUnsigned)),
  ),
);

export const unsigned = mustBe(
  `a whole number from 0 to ${String(mostUnsigned)}`,
  v.pipe(v.number(), v.integer(), v.minValue(0), v.maxValue(mostUnsigned)),
);

export const flag = mustBe('true or false', v.nullish(v.boolean(), false));

const bytes = v.pipe(
  v.custom<ArrayBuffer>((value) => value instanceof ArrayBuffer || ArrayBuffer.isView(value)),
  v.transform((value) => new TextDecoder().decode(value)),
);

export const text = mustBe('a string', v.union([v.string(), bytes]));

/** Megabytes of bytes are not worth decoding only to be encoded again. */
export const longText = mustBe('a string', v.union([v.instance(Uint8Array), text]));

export const route = mustBe(
  'a route, with a letter for each move',
  v.pipe(text, v.toUpperCase(), v.regex(routePattern)),
);

/** Embind takes undefined for nothing, but not null. */
export const maybe = (schema: v.GenericSchema): v.GenericSchema =>
  v.pipe(
    v.nullish(schema),
    v.transform((value) => value ?? undefined),
  );

export const oneOf = (names: string[]): v.GenericSchema<string> =>
  mustBe(`one of ${names.filter(Boolean).join(', ')}`, v.picklist(names));

export const record = <Entries extends v.ObjectEntries>(
  entries: Entries,
): v.ObjectSchema<Entries, v.ErrorMessage<v.ObjectIssue>> =>
  // A field that is missing is the object's fault.
  v.object(entries, ({ path }) => (path ? 'given' : 'an object'));

/** Options, where a name that is mistyped would otherwise be passed over. */
export const options = (entries: v.ObjectEntries): v.GenericSchema =>
  v.nullish(
    v.strictObject(entries, ({ path }) =>
      path ? `left out: the options are ${Object.keys(entries).join(', ')}` : 'an object',
    ),
    {},
  );

export const anEngine = mustBe('what loadEngine() gives', v.looseObject({ Input: v.function() }));

/** An engine object of that class, which has not been deleted. */
export function handle(name: string, type: object): v.GenericSchema {
  const isLive = (value: unknown): boolean =>
    value instanceof (type as new () => { isDeleted(): boolean }) && !value.isDeleted();
  return v.custom(isLive, `one of this engine's ${name} objects that has not been deleted`);
}

/** The value as the engine is to get it, or a TypeError or a RangeError that says what is wrong. */
export function checked<Output>(
  call: string,
  name: string,
  schema: v.GenericSchema<unknown, Output>,
  value: unknown,
): Output {
  const result = v.safeParse(schema, value, { abortEarly: true });
  if (result.success) return result.output;
  const [issue] = result.issues;
  const place = [name, v.getDotPath(issue)].filter(Boolean).join('.');
  const isMistyped = issue.kind === 'schema' && issue.type !== 'picklist';
  throw new (isMistyped ? TypeError : RangeError)(
    `${call}: ${place} must be ${issue.message}, but it is ${issue.received.slice(0, 40)}.`,
  );
}
