// A test solution as a program: node main.js PUZZLE [MISTAKE]
import { readFileSync } from 'node:fs';
import * as solutions from './index.js';

const [puzzle, mistake] = process.argv.slice(2);
process.stdout.write(solutions[puzzle](readFileSync(0, 'utf8'), mistake));
