const numbers = new Intl.NumberFormat('zh-Hans');
const alternatives = new Intl.ListFormat('zh-Hans', { type: 'disjunction' });
const items = new Intl.ListFormat('zh-Hans');

export const number = (value: number | string): string => numbers.format(Number(value));

// These put no space round the conjunction, so they do not suit bare letters or digits.
export const anyOf = (list: Iterable<string>): string => alternatives.format(list);
export const allOf = (list: Iterable<string>): string => items.format(list);
