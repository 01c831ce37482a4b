// The entry of My code's worker, which has an engine of its own and outlasts changes of input.
import { expose } from 'comlink';
import { startEngine } from '../../lib/engine';
import type { Greeting } from '../worker/worker';
import { CodeService } from './service';

// Oftener than this, news of progress would only keep the page busy.
const leastMs = 80;

self.onmessage = ({ data: { module, port } }: MessageEvent<Greeting>) => {
  let told = { phase: '', at: 0 };
  startEngine(module).then((engine) => {
    const service = new CodeService(engine, (progress) => {
      if (progress.phase === told.phase && performance.now() < told.at + leastMs) return;
      told = { phase: progress.phase, at: performance.now() };
      postMessage(progress);
    });
    expose(service, port);
  }, reportError);
};
