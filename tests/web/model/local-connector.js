// A Connector without a worker: the real Service, a turn of the event loop away.
import { setImmediate } from 'node:timers/promises';
import { createService } from '../../../web/worker/service';

const never = () => new Promise(() => {});

export class LocalConnector {
  constructor(engine) {
    this.service = createService(engine);
  }

  async connect(onDeath) {
    const connection = (this.connection = { onDeath });
    const call = async (method, args) => {
      await setImmediate();
      if (this.connection !== connection) return never();
      return structuredClone(this.service[method](...args));
    };
    const methods = Object.keys(this.service);
    return Object.fromEntries(methods.map((name) => [name, (...args) => call(name, args)]));
  }

  kill() {
    const { connection } = this;
    this.connection = undefined;
    connection?.onDeath();
  }
}
