import { beforeEach, expect, test } from 'vitest';
import { en } from '../../../catalogue/en';
import { App } from '../../../web/model/app';
import { gridSentence } from '../../../web/model/grid-sentence';
import { momentOf } from '../../../web/model/moment';
import { engine } from '../../support/engine';
import { LocalConnector } from './local-connector';

const connector = new LocalConnector(engine);
let app, grid;
beforeEach(async () => {
  app = new App(connector);
  grid = app.grid;
  app.open('S..#\n.#..\n...T\n');
  await output().toBe('5\n');
  return () => connector.kill();
});

const output = () => expect.poll(() => app.workspace.output.value.text);
const sentence = () => expect.poll(() => gridSentence(en, grid.casting.value, grid.given.value));

test('two marks trade roles, even before the engine has caught up', async () => {
  grid.setRole('S', 'goal');
  grid.setRole('T', 'start');
  await sentence().toBe('from “T” to “S” by 4 moves, and “#” is a wall.');
});

test('a mark that is made floor is not guessed again', async () => {
  grid.setRole('#', 'floor');
  grid.setRole('S', 'floor');
  await sentence().toBe('from (1, 1) to “T” by 4 moves, with no walls. Also floor: “S” and “#”.');
});

test('of a cell and a mark, the later is the start', async () => {
  grid.togglePicking('start');
  app.press({ row: 2, col: 0 });
  await output().toBe('3\n');
  expect([grid.picking.value, app.toolbox.open.value]).toEqual([undefined, undefined]);
  grid.setRole('S', 'start');
  await output().toBe('5\n');
});

test('a goal that is taken away is guessed when it is wanted again', async () => {
  grid.setEnd('goal', { row: 0, col: 1 });
  grid.setHasGoal(false);
  await output().toBe('0 1 2 -1\n1 -1 3 4\n2 3 4 5\n');
  grid.setHasGoal(true);
  await output().toBe('5\n');
  expect(grid.isGuessed.value).toBe(true);
});

test('undo goes back through a reset, and never into text that was typed since', async () => {
  grid.setMoves('8');
  grid.reset();
  app.undo();
  await output().toBe('3\n');
  app.input.edit({ text: 'S.\n.T\n' });
  app.undo();
  await output().toBe('1\n');
});

test('a grid with settings stays one, though its text comes to fit a judge', async () => {
  grid.setMoves('8');
  app.input.edit({ text: '3 3\nS..\n...\n..T\n' });
  await output().toBe('2\n');
});

test('a cell that the grid has lost counts again when it grows', async () => {
  const { text } = app.input.document.value;
  grid.setEnd('start', { row: 2, col: 2 });
  app.input.edit({ text: 'S.\n.T\n' });
  await output().toBe('2\n');
  expect(grid.lostEnds.value).toEqual(['start']);
  app.input.edit({ text });
  await output().toBe('1\n');
  expect(grid.lostEnds.value).toEqual([]);
});

test('new input drops the settings, and ends the wait for a cell', async () => {
  grid.setMoves('8');
  grid.togglePicking('goal');
  app.open('S.\n.T\n');
  await output().toBe('2\n');
  expect(grid.picking.value).toBeUndefined();
});

test('a link has the settings only while the text is read as a grid', async () => {
  grid.setMoves('8');
  await output().toBe('3\n');
  expect(momentOf(app, false).grid).toEqual({ moves: '8' });
  app.input.edit({ text: '1 2\nAB\n', puzzle: '' });
  await output().toMatch(/^YES/);
  expect(momentOf(app, false).grid).toBeUndefined();
});
