import { faults } from './faults';
import { number } from './format';
import { marks } from './marks';
import * as page from './page';
import * as puzzles from './puzzles';

export const en = { number, marks, faults, ...page, ...puzzles };
