// What the page says must agree with the problem on show.
import { expect, test } from 'vitest';
import { examples } from '../../../puzzles';
import { captionAt } from '../../../web/model/caption';
import { captionsOf } from '../../../web/model/state-words';
import { opened, openTool, show, soon } from './opened';

const exampleOf = (problem) => examples.find((example) => example.problem === problem).text;

test.each([
  ['1\n4 4\n####\n#JF#\n#..#\n#..#\n', '2 steps. With the step off the board, that is 3 minutes.'],
  [
    'beginWord = "hit", endWord = "hot", wordList = ["hot"]',
    '1 step. Counting both ends, that is 2 words.',
  ],
])('an answer that is not in steps is told in the judge’s unit too', async (text, ending) => {
  const app = await opened(text);
  expect(captionAt(app, app.watched, app.watched.lastLayer)).toContain(ending);
});

test('an empty cell among oranges is no wall, and a wall elsewhere still is', async () => {
  const app = await opened('grid = [[2,0],[1,1]]');
  expect(app.watched.puzzle).toBe('leetcode-994');
  const tool = await openTool(app, 'play');
  tool.push('R');
  await soon(() => tool.caption.value).toContain('no orange to rot');
  await show(app, 'S#\n.T\n');
  const onMaze = await openTool(app, 'play');
  onMaze.push('R');
  await soon(() => onMaze.caption.value).toContain('a wall');
});

test('every ghost is named in a caption', async () => {
  const { watched, settings } = await opened(exampleOf('uva-1601'));
  const [caption] = captionsOf(settings.words.value, watched, [watched.start]);
  expect(caption).toMatch(/^a \(\d+, \d+\) b \(\d+, \d+\)/);
});
