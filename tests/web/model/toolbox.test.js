import { beforeEach, expect, test, vi } from 'vitest';
import { App } from '../../../web/model/app';
import { traits } from '../../../web/model/tool-traits';
import { engine } from '../../support/engine';
import { snakeSample } from '../../support/inputs';
import { LocalConnector } from './local-connector';

const connector = new LocalConnector(engine);
let app, toolbox, loadTools;
beforeEach(async () => {
  const maker = (name) => [name, (subject) => ({ name, subject, dispose: vi.fn() })];
  loadTools = vi.fn(async () => Object.fromEntries(Object.keys(traits).map(maker)));
  app = new App(connector, { loadTools });
  toolbox = app.toolbox;
  app.open(snakeSample);
  await expect.poll(() => app.watched).toBeDefined();
  return () => connector.kill();
});

async function open(name) {
  toolbox.toggle(name);
  await expect.poll(() => toolbox.active.value?.name).toBe(name);
  return toolbox.active.value;
}

async function turnTo(index) {
  app.input.chooseCase(index);
  await expect.poll(() => app.watched.index).toBe(index);
}

test('the tools are fetched once, when the first is opened', async () => {
  expect(loadTools).not.toHaveBeenCalled();
  const first = await open('inspect');
  await open('check');
  expect(loadTools).toHaveBeenCalledOnce();
  expect(first.dispose).toHaveBeenCalledOnce();
});

test('a tool that is closed before its code comes is never made', async () => {
  toolbox.toggle('play');
  toolbox.toggle('play');
  await turnTo(1);
  expect(toolbox.active.value).toBeUndefined();
});

test('a tool begins anew with each case, unless it changes the case', async () => {
  const play = await open('play');
  await turnTo(1);
  expect(play.dispose).toHaveBeenCalledOnce();
  expect(toolbox.active.value.subject).toBe(app.watched);
  const edit = await open('edit');
  await turnTo(2);
  expect(toolbox.active.value).toBe(edit);
});

test('a tool waits for a valid case, and an explanation ends with its own', async () => {
  await open('why');
  await turnTo(1);
  expect(toolbox.open.value).toBeUndefined();
  await open('inspect');
  app.open('1 4\n123.\n', 'snake');
  await expect.poll(() => app.watched.isDraft).toBe(true);
  expect([toolbox.open.value, toolbox.active.value]).toEqual(['inspect', undefined]);
});

test.each([
  ['steps', 'steps'],
  ['race', 'race'],
  ['inspect', undefined],
])('a presentation that begins over %s leaves %s open', async (name, left) => {
  await open(name);
  app.togglePresenting();
  expect(toolbox.open.value).toBe(left);
});
