// The page's side of My code's worker, and of the sandbox that programs run in.
import { transfer, wrap, type Remote } from 'comlink';
import { compileEngine } from '../../worker/engine-file';
import type { Greeting } from '../../worker/worker';
import type { Lookups } from '../../code-worker/lookups';
import type { Progress } from '../../code-worker/reports';
import type { CodeService } from '../../code-worker/service';
import CodeWorker from '../../code-worker/worker?worker&inline';

export type Questions = {
  [Name in keyof Lookups]: (
    ...args: Parameters<Lookups[Name]>
  ) => Promise<ReturnType<Lookups[Name]>>;
};

async function textAt(address: string): Promise<string> {
  const response = await fetch(address);
  if (!response.ok) throw new Error(`${address} is not at this host.`);
  return response.text();
}

export class CodeClient {
  readonly service: Remote<CodeService>;
  private readonly worker = new CodeWorker();
  private readonly frame = document.createElement('iframe');
  private hasSandbox = false;

  constructor(onProgress: (progress: Progress) => void, onDeath: () => void) {
    const { port1, port2: port } = new MessageChannel();
    this.service = wrap(port1);
    this.worker.onmessage = ({ data }: MessageEvent<Progress>) => onProgress(data);
    this.worker.onerror = onDeath;
    compileEngine().then(
      (module) => this.worker.postMessage({ module, port } satisfies Greeting, [port]),
      onDeath,
    );
  }

  async openSandbox(): Promise<void> {
    if (this.hasSandbox || import.meta.env.MODE === 'single-file') return;
    const { default: runner } = await import('../../sandbox/runner?worker&url');
    // A frame does not say whether it has loaded, so the host is asked first.
    const [script] = await Promise.all([textAt(runner), textAt('./sandbox.html')]);
    const { frame } = this;
    frame.sandbox.value = 'allow-scripts';
    Object.assign(frame, { src: './sandbox.html', hidden: true });
    await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
    const { port1: port, port2 } = new MessageChannel();
    frame.contentWindow?.postMessage(null, '*', [port2]);
    await this.service.attach(transfer({ port, script, page: location.href }, [port]));
    this.hasSandbox = true;
  }

  /** Once another search is shown they never settle, as with a retired solver. */
  questionsAbout(id: number): Questions {
    const ask = async (name: keyof Lookups, args: unknown[]): Promise<unknown> =>
      ((await this.service.ask(id, name, args)) ?? (await new Promise<never>(() => undefined)))
        .answer;
    return new Proxy({} as Questions, {
      get: (_, name: keyof Lookups | 'then') =>
        name === 'then' ? undefined : (...args: unknown[]) => ask(name, args),
    });
  }

  close(): void {
    this.worker.terminate();
    this.frame.remove();
  }
}
