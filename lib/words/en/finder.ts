// The finder of problems and their examples.
import { count } from './format';

export const finder = {
  title: 'Find a problem',
  open: (shown: string) => `Puzzle: ${shown}`,
  pickExample: 'Pick an example',
  detected: 'detected',
  search: 'Judge, number, title or address',
  detect: 'Detect the puzzle',
  ownInput: 'Back to your own input',
  misfit: 'Your input does not fit, so this is an example.',
  showWhy: 'Show why',
  back: 'Go back',
  examplesOf: (name: string) => `Examples of ${name}`,
  found: (problems: number) => count(problems, 'problem'),
  none: 'Statewave does not know this problem. If it is a maze, paste its input: any grid of marks plays.',
};
