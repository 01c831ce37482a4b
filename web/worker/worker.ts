// The worker's entry. Its first message brings the compiled engine and the port to serve on.
import { expose } from 'comlink';
import { startEngine } from '../../lib/engine';
import { createService } from './service';

export interface Greeting {
  module: WebAssembly.Module;
  port: MessagePort;
}

self.onmessage = ({ data: { module, port } }: MessageEvent<Greeting>) => {
  startEngine(module).then((engine) => {
    expose(createService(engine), port);
  }, reportError);
};
