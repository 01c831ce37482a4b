// Asks My code's worker for one thing at a time, so that a slow answer never lands over a later one.
import { signal } from '@preact/signals';
import type { Progress } from '../../code-worker/reports';
import type { CodeClient } from './client';

export class Requests {
  /** Nothing while no request is under way. */
  readonly progress = signal<Progress | undefined>(undefined);
  private client: CodeClient | undefined;
  private count = 0;

  constructor(private readonly onFailure: () => void) {}

  /** Nothing where it is cancelled or overtaken, or fails. */
  async make<Answer>(
    phase: 'starting' | 'following',
    ask: (client: CodeClient, isWanted: () => boolean) => Promise<Answer | undefined>,
  ): Promise<Answer | undefined> {
    const own = ++this.count;
    const isWanted = (): boolean => own === this.count;
    this.progress.value = { phase };
    try {
      const answer = await ask(await this.connect(), isWanted);
      if (!isWanted()) return undefined;
      this.progress.value = undefined;
      return answer;
    } catch (error) {
      this.giveUp(error);
      return undefined;
    }
  }

  cancel(): void {
    this.count++;
    this.progress.value = undefined;
    void this.client?.service.cancel();
  }

  private async connect(): Promise<CodeClient> {
    const { CodeClient } = await import('./client');
    const onProgress = (progress: Progress): void => {
      if (this.progress.value) this.progress.value = progress;
    };
    return (this.client ??= new CodeClient(onProgress, () => this.giveUp()));
  }

  private giveUp(error?: unknown): void {
    console.warn(error);
    this.client?.close();
    this.client = undefined;
    this.cancel();
    this.onFailure();
  }
}
