// Finds the titles that judges put around their samples, in English, Chinese, Japanese and Korean.
import { mostCases } from '../engine/limits';

/** What a title says of the text under it. "output" is the user's where an "answer" follows. */
export type Role = 'input' | 'output' | 'answer' | 'program' | 'prose';

export interface Title {
  role: Role;
  begin: number;
  end: number;
  /** Whether it surely heads a sample, unlike a bare "Input", which statements use too. */
  headsSample: boolean;
  /** Whether it is a "Test #2", which has either a report or the input itself under it. */
  headsTest: boolean;
  standsAlone: boolean;
  /** The 1 of "Sample Input 1". */
  number: string | undefined;
}

export const oneOf = (...patterns: string[]): string => `(?:${patterns.join('|')})`;

const sample = oneOf(
  'samples?',
  'examples?',
  '[样樣][例本]',
  '[范範]例',
  '示例',
  '(?<=力)例',
  '예제',
);
const input = oneOf('input', '[输輸]入', '入力', '입력');
const output = oneOf('output', '[输輸]出', '出力', '출력');
export const copy = oneOf('copy', '复制', '複製', 'コピー', '복사');
const qualified = (word: string): string =>
  oneOf(`${sample} ?${word}`, `${word} ?(?:for (?:the )?)?${sample}(?: input)?`);

const wordings: Record<Role, string> = {
  prose: oneOf(
    'checker (?:log|comment)',
    'notes?|hints?|source|author|constraints|explanation|(?:problem )?description',
    '(?:input|output) (?:format|specification)',
    '[题題]目(?:描述|背景)|描述|[来來]源|提示|(?:[说說]明|解[释釋])(?:/提示)?',
    `${oneOf(input, output, sample)}(?:格式|描述|[说說]明|解[释釋])`,
  ),
  answer: oneOf(
    "(?:jury'?s |correct |expected )?answer",
    '(?:expected|correct) output',
    `(?:期望|[预預]期|正[确確]|[标標][准準])${output}|答案`,
  ),
  program: oneOf("(?:participant'?s|user|your|my) output", `(?:你的|[实實][际際])${output}`),
  output: oneOf(qualified(output), output),
  input: oneOf(qualified(input), `${input}${output}${sample}`, input, sample),
};
const roles = Object.keys(wordings) as Role[];
const exactWordings = roles.map((role) => [role, new RegExp(`^${wordings[role]}$`, 'i')] as const);

// No two runs in these patterns can share a character, so a long run is never tried in two ways.
const ornament = '[ #*>=[【-]';
const closing = '[ *=:)\\]】-]*';
const onItsOwnLine =
  `^${ornament}*(?!${ornament})(?<alone>${oneOf(...Object.values(wordings))})` +
  `${closing}(?:\\(?(?<hash>#)? ?(?<number>\\d{1,3})${closing})?(?:${copy} *)?$`;
// Among data, a bare word is a title only with a colon, a Copy button or a number after it.
const amongData =
  `(?<![^ \\n])(?:${sample} {1,4}(?=${qualified(input)}))?` +
  `(?<inline>${oneOf(qualified(input), qualified(output))}|` +
  `${oneOf(input, output)}(?= ?${copy}|:| {1,4}[-#\\d]))` +
  `(?: ?#\\d{1,3}| \\d{1,3}(?=:))?:?(?: ?${copy})?`;
// LeetCode goes on in the same line.
const runIn = `^ *(?<runIn>explanation|解[释釋]|${input}(?=: *[a-z]+ *=)):`;
const testReport = '^ *(?<report>test:? ?#\\d).*$';
const anyTitle = new RegExp(oneOf(onItsOwnLine, testReport, runIn, amongData), 'gim');
const sampleSign = new RegExp(oneOf(sample, copy), 'i');

/** Ten for each of the most cases, which is more than any judge's report has. */
export const mostTitles = 10 * mostCases;

function titleOf(match: RegExpExecArray): Title {
  const { alone, runIn, inline, report, hash, number } = match.groups ?? {};
  const words = alone ?? runIn ?? inline ?? '';
  return {
    role: exactWordings.find(([, wording]) => wording.test(words))?.[0] ?? 'prose',
    begin: match.index,
    end: match.index + match[0].length,
    headsSample: sampleSign.test(match[0]),
    headsTest: report !== undefined,
    standsAlone: inline === undefined,
    number: hash ? undefined : number,
  };
}

/** Nothing, where there are too many. */
export function findTitles(text: string): Title[] | undefined {
  const titles: Title[] = [];
  for (const match of text.matchAll(anyTitle)) {
    if (titles.push(titleOf(match)) > mostTitles) return undefined;
  }
  return titles;
}
