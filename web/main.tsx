import { render } from 'preact';
import wasmUrl from '../build/wasm/engine.wasm?url';
import { followDevice, runClock } from './environment';
import { acceptInput } from './intake';
import { App } from './model/app';
import { AppContext } from './panels/context';
import { Page } from './panels/page';
import { listenForShortcuts } from './shortcuts';
import { keepInput, keepPreferences } from './storage';
import './styles/index.css';
import { WorkerConnector } from './worker/client';

// Not compileStreaming, which fails on a host that serves .wasm under the wrong type.
const engineModule = fetch(wasmUrl).then(async (file) =>
  WebAssembly.compile(await file.arrayBuffer()),
);
const app = new App(new WorkerConnector(engineModule));

keepPreferences(app.settings);
followDevice(app.settings);
runClock(app);
acceptInput(app);
listenForShortcuts(app);
void keepInput(app);

render(
  <AppContext.Provider value={app}>
    <Page />
  </AppContext.Provider>,
  document.getElementById('app') ?? document.body,
);
