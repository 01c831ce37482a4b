// The viewer's programs. Each is a record of its own, so that two tabs never write over each other's.
// docs/links.md describes the records.
import { computed, signal } from '@preact/signals';

const prefix = 'statewave program ';
const ownKey = 'statewave program';
const mostKept = 10;

export interface Kept {
  id: string;
  text: string;
  time: number;
}

function readAll(): Kept[] {
  return Object.keys(localStorage)
    .filter((key) => key.startsWith(prefix))
    .map((key) => ({
      ...(JSON.parse(localStorage.getItem(key) ?? '{}') as Kept),
      id: key.slice(prefix.length),
    }))
    .sort((a, b) => b.time - a.time);
}

export class Programs {
  readonly text = signal('');
  /** Absent for one that is not kept until it is changed: a link's, or a trace. */
  readonly id = signal<string | undefined>(undefined);
  readonly isRefused = signal(false);
  private readonly all = signal<Kept[]>([]);
  readonly others = computed(() => this.all.value.filter(({ text }) => text !== this.text.value));

  constructor() {
    this.inStorage(() => {
      const all = readAll();
      const own = all.find(({ id }) => id === sessionStorage.getItem(ownKey));
      // Another tab's becomes this one's own copy when it is changed.
      if (own) this.open(own);
      else this.show(all[0]?.text ?? '');
    });
    addEventListener('storage', ({ key }) => {
      if (!key?.startsWith(prefix)) return;
      this.inStorage(() => undefined);
      const own = this.all.value.find(({ id }) => id === this.id.value);
      if (own) this.text.value = own.text;
    });
  }

  open({ id, text }: Kept): void {
    [this.id.value, this.text.value] = [id, text];
    this.inStorage(() => sessionStorage.setItem(ownKey, id));
  }

  /** Shows text without keeping it. */
  show(text: string): void {
    [this.id.value, this.text.value] = [undefined, text];
  }

  /** Another program, which leaves the one before it among the earlier ones. */
  add(text: string): void {
    const same = this.all.value.find((kept) => kept.text === text);
    if (same) this.inStorage(() => localStorage.removeItem(prefix + same.id));
    this.id.value = undefined;
    this.change(text);
  }

  change(text: string): void {
    const [id, time] = [this.id.value ?? Math.random().toString(36).slice(2), Date.now()];
    if (!text.trim()) {
      this.show(text);
      return;
    }
    this.open({ id, text, time });
    this.inStorage(() => {
      localStorage.setItem(prefix + id, JSON.stringify({ text, time, version: 1 }));
      for (const old of readAll().slice(mostKept)) localStorage.removeItem(prefix + old.id);
    });
  }

  private inStorage(action: () => void): void {
    try {
      action();
      this.all.value = readAll();
      this.isRefused.value = false;
    } catch {
      this.isRefused.value = true;
    }
  }
}
