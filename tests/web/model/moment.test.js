// What a link keeps of the views and the methods.
import { deflateSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { writeFragment } from '../../../web/links/format';
import { momentOf } from '../../../web/model/moment';
import { caseText, twoRows } from '../../support/inputs';
import { fourKeys, opened, openTool, settled, show, soon } from './opened';

const firstVersion = (moment) =>
  `#v=1&s=${deflateSync(JSON.stringify(moment)).toString('base64url')}`;
const linkTo = async (app) => `#${await writeFragment(momentOf(app, false))}`;

test('a link to the tree opens the map on its layer', async () => {
  const app = await opened(firstVersion({ text: fourKeys, layer: 7, tool: 'tree' }));
  expect([app.look.views.value, app.playback.layer.value]).toEqual([['map'], 7]);
  expect(app.toolbox.open.value).toBeUndefined();
});

test('a link to a state of the tree opens the map, and the state in Inspect', async () => {
  const state = { route: 'UL', moves: 2 };
  const app = await opened(firstVersion({ text: twoRows, layer: 3, tool: 'tree', state }));
  expect(await settled(() => app.watched.selection.state.value)).toMatchObject({
    cell: { row: 0, col: 2 },
    layer: 2,
  });
  expect([app.look.views.value, app.toolbox.open.value]).toEqual([['map'], 'inspect']);
});

test.each([
  ['board', { tool: 'inspect', cell: { row: 4, col: 6 } }],
  ['floors', {}],
])('a link that names no view opens on the %s with %j', async (view, fields) => {
  const { look } = await opened(firstVersion({ text: fourKeys, ...fields }));
  expect(look.view.value).toBe(view);
});

test('the look, the framing and a selection on the map come back from version 1', async () => {
  const app = await opened(fourKeys);
  const look = {
    view: 'map',
    beside: true,
    label: 'count',
    tint: 'keys',
    seenMoves: true,
    first: 0,
  };
  const framing = { x: 10, y: -300, gap: 150, hole: 20, turn: 0.3 };
  app.look.choose(look);
  app.watched.mapCamera.framing.value = framing;
  await app.watched.selection.follow('UU');
  const link = await linkTo(app);
  expect(link).toMatch(/^#v=1&/);

  app.look.choose({
    view: 'board',
    beside: false,
    label: 'nothing',
    tint: '',
    seenMoves: false,
    first: 1,
  });
  await show(app, link);
  expect([app.look.choices, app.watched.mapCamera.framing.value]).toEqual([look, framing]);
  await soon(() => app.watched.selection.walk.value?.route).toBe('UU');
  expect(app.settings.preferences.value.countFrom).toBeUndefined();
});

test.each([
  ['race', 'runner'],
  ['steps', 'stepped'],
])('%s comes back with its method, on a tick past the last layer', async (name, choice) => {
  const app = await opened(caseText('eight/sample.in'));
  const { toolbox, playback } = app;
  const hasRun = () =>
    settled(() => toolbox.rival.value?.contest === 'dfs' && !toolbox.rival.value.growing);
  toolbox[choice].value = 'dfs';
  await openTool(app, name);
  await hasRun();
  await soon(() => playback.lastLayer.value).toBeGreaterThan(20);
  playback.seek(20);
  const link = await linkTo(app);
  expect(link).toMatch(/^#v=2&/);

  toolbox[choice].value = 'a-star';
  await show(app, link);
  await hasRun();
  expect([toolbox.open.value, playback.layer.value, playback.playing.value]).toEqual([
    name,
    20,
    false,
  ]);
});
