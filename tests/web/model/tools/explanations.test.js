// What Why? and Inspect say of a search must be true of it.
import { expect, onTestFinished, test } from 'vitest';
import { word } from '../../../../catalogue';
import { en } from '../../../../catalogue/en';
import { App } from '../../../../web/model/app';
import { InspectTool } from '../../../../web/model/tools/inspect';
import { WhyTool } from '../../../../web/model/tools/why';
import { engine } from '../../../support/engine';
import { LocalConnector } from '../local-connector';

const soon = (read) => expect.poll(read, { interval: 1, timeout: 20_000 });

/** A tool asks the worker only for the signals that are watched, as its panel would. */
async function open(Tool, text, ...watchedSignals) {
  const connector = new LocalConnector(engine);
  onTestFinished(() => connector.kill());
  const app = new App(connector);
  app.open(text);
  await soon(() => app.watched?.answer.value).toBeDefined();
  const tool = new Tool(app, app.watched);
  for (const name of watchedSignals) onTestFinished(tool[name].subscribe(() => {}));
  return tool;
}

test.each([
  ['3 5\n#####\n#X.O#\n#####\n', [], 'never stand upright'],
  ['3 5\n#####\n#O.X#\n#####\n', [], 'never stand upright'],
  ['3 6\n######\n#X.#O#\n######\n', [8, 10], undefined],
  ['1 5\n@.321\n', [0, 1], undefined],
  ['1 4 3\n1 3\n1 2\n1 1\n0\n', [], 'The body starts on the exit'],
  ['1 4 2\n1 3\n1 4\n1\n1 1\n', [], 'A stone lies on the exit'],
  ['2 1 3 4 5 6 7 8 x\n', [], 'has 1 inversion:'],
  ['8 7 6 5 x 4 3 1 2\n', [], 'has 27 inversions:'],
])('Why? on %j strikes %j, and says %j', async (text, struck, sentence) => {
  const tool = await open(WhyTool, text, 'neverReached');
  await soon(() => tool.neverReached.value).toBeDefined();
  const { flags, count } = tool.neverReached.value;
  expect([...flags.keys()].filter((cell) => flags[cell])).toEqual(struck);
  expect(count).toBe(struck.length);
  const { reason } = tool.impasse.value;
  expect(reason && word(en.why.reasons, reason)).toEqual(
    sentence && expect.stringContaining(sentence),
  );
});

test('a block that lies on the goal makes no move towards it', async () => {
  const tool = await open(WhyTool, '3 5\n#####\n#X.O#\n#####\n', 'obstacles');
  await soon(() => tool.obstacles.value).toEqual([]);
});

test("following a move in Inspect shows the next state's own route", async () => {
  const tool = await open(InspectTool, '3 3 20\n@..\n...\n..^\n', 'moves');
  const { selection } = tool.watched;
  await selection.follow('D');
  await soon(() => tool.moves.value).toBeDefined();
  await tool.follow(tool.moves.value.moves[1]);
  expect(selection.walk.value.route).toBe('RD');
});
