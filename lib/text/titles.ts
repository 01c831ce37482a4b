// Finds the titles that judges put around their samples, in English and both Chinese scripts.

/** What a title says of the text under it. "output" is the user's where an "answer" follows. */
export type Role = 'input' | 'output' | 'answer' | 'program' | 'prose';

export interface Title {
  role: Role;
  begin: number;
  end: number;
  /** Whether it surely heads a sample, unlike a bare "Input", which statements use too. */
  headsSample: boolean;
  standsAlone: boolean;
  /** The 1 of "Sample Input 1". */
  number: string | undefined;
}

const oneOf = (...patterns: string[]): string => `(?:${patterns.join('|')})`;

const sample = oneOf('samples?', 'examples?', '[样樣][例本]', '[范範]例', '示例');
const input = oneOf('input', '[输輸]入');
const output = oneOf('output', '[输輸]出');
const copy = oneOf('copy', '复制', '複製');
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

const opening = '[ #*>=[【-]{0,12}';
const closing = '[ *=:)\\]】-]{0,12}';
const onItsOwnLine =
  `^ *${opening}(?<alone>${oneOf(...Object.values(wordings))})` +
  `${closing}(?:\\(?(?<hash>#)? ?(?<number>\\d{1,3}))?${closing}(?:${copy})? *$`;
// Among data, a bare word is a title only with a colon, a Copy button or a number after it.
const amongData =
  `(?<![^ \\n])(?:${sample} {1,4}(?=${qualified(input)}))?` +
  `(?<inline>${oneOf(qualified(input), qualified(output))}|` +
  `${oneOf(input, output)}(?= ?${copy}|:| {1,4}[-#\\d]))` +
  `(?: ?#\\d{1,3}| \\d{1,3}(?=:))?:?(?: ?${copy})?`;
const testReport = '^ *(?<report>test:? ?#\\d).*$';
const anyTitle = new RegExp(oneOf(onItsOwnLine, testReport, amongData), 'gim');
const sampleSign = new RegExp(oneOf(sample, copy), 'i');

/** Code fences and Copy buttons, which mean nothing at all. */
export const furniture = new RegExp(`^ *(?:(?:\`{3,}|~{3,})[a-z+]*|${copy}) *$|\`+`, 'gim');

export function findTitles(text: string): Title[] {
  return Array.from(text.matchAll(anyTitle), (match) => {
    const { alone, inline, hash, number } = match.groups ?? {};
    const words = alone ?? inline ?? '';
    return {
      role: exactWordings.find(([, wording]) => wording.test(words))?.[0] ?? 'prose',
      begin: match.index,
      end: match.index + match[0].length,
      headsSample: sampleSign.test(match[0]),
      standsAlone: inline === undefined,
      number: hash ? undefined : number,
    };
  });
}
