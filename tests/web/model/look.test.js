import { expect, test } from 'vitest';
import { caseText, snakeSample, twoRows, warehouseSample } from '../../support/inputs';
import { fourKeys, opened, openTool, settled, show, soon } from './opened';

const maze = '1 4\nA..B\n';
const leetCode = caseText('leetcode-1091/sample.in');
const largeBloxorz = `3 99\nX${'.'.repeat(97)}O\n${`${'.'.repeat(99)}\n`.repeat(2)}`;

test.each([
  ['a maze', maze, ['board'], 'distance'],
  ['Warehouse', warehouseSample, ['board', 'map'], 'nothing'],
  ['Snake', snakeSample, ['board', 'map'], 'nothing'],
  ['Escape', fourKeys, ['floors'], 'nothing'],
  ['Bloxorz', caseText('bloxorz/sample.in'), ['floors'], 'nothing'],
  ['a large Bloxorz', largeBloxorz, ['board'], 'nothing'],
  ['Eight', caseText('eight/sample.in'), ['map'], 'count'],
])('%s opens on the views that suit it', async (_, text, views, label) => {
  const { look, settings } = await opened(text);
  expect([look.views.value, look.label.value]).toEqual([views, label]);
  settings.isWide.value = false;
  expect(look.views.value).toEqual(views.slice(0, 1));
});

test('each problem keeps its own choices, of those that it offers', async () => {
  const app = await opened(fourKeys);
  app.look.choose({ view: 'map', tint: 'keys', label: 'arrows' });
  await show(app, maze);
  expect(app.look.choices).toMatchObject({ view: 'board', tint: '' });
  app.look.choose({ tint: 'keys', label: 'arrows' });
  expect(app.look.choices).toMatchObject({ tint: '', label: 'arrows' });
  await show(app, fourKeys);
  expect(app.look.choices).toMatchObject({ view: 'map', tint: 'keys', label: 'nothing' });
});

test.each(['play', 'edit'])('%s takes the board, and gives the view back', async (tool) => {
  const app = await opened(fourKeys);
  app.look.choose({ beside: true });
  await openTool(app, tool);
  expect(app.look.views.value).toEqual(['board']);
  app.toolbox.toggle(tool);
  expect(app.look.views.value).toEqual(['floors', 'map']);
});

test('cells are counted as the problem does, until its switch is turned', async () => {
  const app = await opened(leetCode);
  const corner = () => app.watched.nameOf({ row: 0, col: 1 }, app.settings.words.value.board);
  expect(corner()).toBe('(0, 1)');
  await show(app, maze);
  expect(corner()).toBe('(1, 2)');
  app.look.countFrom(0);
  expect(corner()).toBe('(0, 1)');
  expect(app.settings.preferences.value.countFrom).toEqual({ labyrinth: 0 });
  await show(app, twoRows);
  expect(corner()).toBe('(1, 2)');
});

test('a selection outlasts playback only while the map is shown', async () => {
  const app = await opened(twoRows);
  const { selection } = app.watched;
  await selection.follow('UL');
  await settled(() => selection.state.value);
  app.playback.seek(3);
  await soon(() => selection.state.value?.cell).toEqual({ row: 0, col: 2 });
  app.look.choose({ beside: false });
  app.playback.seek(1);
  expect(selection.isEmpty).toBe(true);
});
