const numbers = new Intl.NumberFormat('en');
const alternatives = new Intl.ListFormat('en-GB', { type: 'disjunction' });
const items = new Intl.ListFormat('en-GB');

export const number = (value: number | string): string => numbers.format(Number(value));

export const count = (value: number | string, noun: string): string =>
  `${number(value)} ${noun}${Number(value) === 1 ? '' : 's'}`;

export const anyOf = (list: Iterable<string>): string => alternatives.format(list);
export const allOf = (list: Iterable<string>): string => items.format(list);
