// A Connector without a worker: the real Service, a turn of the event loop away.
import { setImmediate } from 'node:timers/promises';
import { createService } from '../../../web/worker/service';

const never = () => new Promise(() => {});

function solverOf(service, isWanted) {
  const call = async (method, args) => {
    await setImmediate();
    return isWanted() ? structuredClone(service[method](...args)) : never();
  };
  const methods = Object.keys(service);
  return Object.fromEntries(methods.map((name) => [name, (...args) => call(name, args)]));
}

export class LocalConnector {
  /** The spare engines serve the helpers. */
  constructor(engine, ...spares) {
    this.cores = 1 + spares.length;
    this.idle = spares.map(createService);
    this.engine = engine;
    this.service = createService(engine);
  }

  async connect(onDeath) {
    const connection = (this.connection = { onDeath });
    return solverOf(this.service, () => this.connection === connection);
  }

  hire() {
    const { connection } = this;
    const service = this.idle.pop() ?? createService(this.engine);
    const solver = solverOf(
      service,
      () => this.connection === connection && !this.idle.includes(service),
    );
    return { solver, stop: () => this.idle.push(service) };
  }

  kill() {
    const { connection } = this;
    this.connection = undefined;
    connection?.onDeath();
  }
}
