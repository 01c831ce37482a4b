// Compares pasted output with the right answers, case by case.

export interface Verdict {
  matches: boolean;
  /** What the paste says for the case; nothing where it ends too soon. */
  given: string | undefined;
}

const wordsOf = (text: string): string[] => text.split(/\s+/).filter(Boolean);

/** Spacing is ignored, since an expected output comes off a web page like the input beside it. */
export function compareExpected(expected: string, answers: string[]): Verdict[] {
  const given = wordsOf(expected);
  let next = 0;
  return answers.map((answer, index) => {
    const right = wordsOf(answer);
    const end = index === answers.length - 1 ? given.length : next + right.length;
    const taken = given.slice(next, end).join(' ');
    next = end;
    return { matches: taken === right.join(' '), given: taken || undefined };
  });
}
