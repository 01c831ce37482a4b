// The program's latest answers, right and wrong. One small case fits many mistakes, and its near
// neighbours, which shrinking has just tried, are what tells them apart.
import type { CaseVerdict, Check } from '../../lib/check/check';
import type { Case } from './cases';

export interface Exhibit {
  text: string;
  verdict: CaseVerdict;
}

// Every known mistake may have to search each exhibit.
const mostOfEachGrade = 60;
export const mostExhibitStates = 5000;
const mostCharacters = 2000;

export class Evidence {
  #wrong: Exhibit[] = [];
  #right: Exhibit[] = [];

  add(cases: Case[], { verdicts }: Check): void {
    cases.forEach(({ text, states }, index) => {
      const verdict = verdicts[index];
      if (!verdict || states > mostExhibitStates || text.length > mostCharacters) return;
      const exhibits = verdict.grade === 'wrong' ? this.#wrong : this.#right;
      exhibits.unshift({ text, verdict });
      exhibits.splice(mostOfEachGrade);
    });
  }

  get exhibits(): Exhibit[] {
    return [...this.#wrong, ...this.#right];
  }
}
