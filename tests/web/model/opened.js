// The view model with all its tools, for one test.
import { computed } from '@preact/signals';
import { expect, onTestFinished } from 'vitest';
import { examples } from '../../../puzzles';
import { App } from '../../../web/model/app';
import { toolsOf } from '../../../web/model/makers';
import { engine } from '../../support/engine';
import { LocalConnector } from './local-connector';

const connector = new LocalConnector(engine);

export const soon = (read) => expect.poll(read, { interval: 1 });

export const fourKeys = examples.find(({ id }) => id === 'escape-rooms').text;

/** Gives it input or a link, and waits for the search. */
export async function show(app, text) {
  const before = app.watched;
  app.open(text);
  await soon(() => app.watched !== before && !!app.watched?.answer.value).toBe(true);
  return app;
}

/** On a wide screen. */
export function opened(text) {
  const app = new App(connector, { loadTools: async (app) => toolsOf(app) });
  app.settings.isWide.value = true;
  onTestFinished(() => connector.kill());
  return show(app, text);
}

/** The worker is asked only for what is watched, so this watches until the test ends. */
export async function settled(read) {
  const signal = computed(read);
  onTestFinished(signal.subscribe(() => {}));
  await soon(() => !!signal.value).toBe(true);
  return signal.value;
}

export function openTool({ toolbox }, name) {
  toolbox.open.value = name;
  return settled(() => toolbox.model.value);
}
