// The program's latest answers, right and wrong. One small case fits many mistakes, and its near
// neighbours, which shrinking has just tried, are what tells them apart.
import type { CaseVerdict, Check } from '../check/check';
import type { Case } from './cases';

export interface Exhibit extends Case {
  verdict: CaseVerdict;
}

interface Checked {
  cases: Case[];
  check: Check;
}

export const exhibitsOf = ({ cases, check }: Checked): Exhibit[] =>
  check.verdicts.flatMap((verdict) => {
    const solved = cases[verdict.index];
    return solved ? [{ ...solved, verdict }] : [];
  });

// Every known mistake may have to search each exhibit.
const mostOfEachGrade = 60;
export const mostExhibitStates = 5000;
const mostCharacters = 2000;

export class Evidence {
  #wrong: Exhibit[] = [];
  #right: Exhibit[] = [];

  add(attempt: Checked): void {
    for (const exhibit of exhibitsOf(attempt)) {
      if (exhibit.states > mostExhibitStates || exhibit.text.length > mostCharacters) continue;
      const exhibits = exhibit.verdict.grade === 'wrong' ? this.#wrong : this.#right;
      exhibits.unshift(exhibit);
      exhibits.splice(mostOfEachGrade);
    }
  }

  get exhibits(): Exhibit[] {
    return [...this.#wrong, ...this.#right];
  }
}
