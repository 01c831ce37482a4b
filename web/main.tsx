import { render } from 'preact';
import { followAddress } from './address';
import { followDevice, followFullScreen, followLanguage, runClock } from './environment';
import { acceptInput } from './intake';
import { isEmbed } from './links/recognise';
import { App } from './model/app';
import { Recent } from './model/recent';
import { AppContext } from './panels/parts/context';
import { EmbeddedPage, Page } from './panels/page';
import { listenForShortcuts } from './keyboard/shortcuts';
import { SavedInputs } from './storage/inputs';
import { keepPreferences } from './storage/preferences';
import { startFrom } from './storage/start';
import './styles/index.css';
import { WorkerConnector } from './worker/client';
import { compileEngine } from './worker/engine-file';

const embedded = isEmbed(location.hash.slice(1));
// In someone else's page, it neither takes input nor touches what is saved.
const saved = embedded ? undefined : new SavedInputs();
const app = new App(new WorkerConnector(compileEngine), {
  recent: new Recent(saved),
  isEmbedded: embedded,
  loadTools: async (host) => (await import('./model/makers')).toolsOf(host),
});

keepPreferences(app.settings);
followDevice(app.settings);
followFullScreen(app);
runClock(app);
listenForShortcuts(app);
// Browsers do not try again until a reload.
addEventListener('vite:preloadError', () => (app.isIncomplete.value = true));

if (saved) {
  acceptInput(app);
  void startFrom(saved, app).then((usual) => followAddress(app, usual));
} else {
  followAddress(app);
}

void followLanguage(app.settings).then(() => {
  render(
    <AppContext.Provider value={app}>{embedded ? <EmbeddedPage /> : <Page />}</AppContext.Provider>,
    document.getElementById('app') ?? document.body,
  );
});
