// The viewer's preferences.
import { computed, signal } from '@preact/signals';
import { memoryBudget } from '../../lib/engine/limits';
import { wordsFor, type Words } from '../../catalogue';
import { en } from '../../catalogue/en';
import { bestLanguage, type Language } from '../../catalogue/languages';

export interface Preferences {
  theme: 'system' | 'light' | 'dark';
  /** For puzzles whose cells hold several states. */
  colourBy?: 'layer' | 'count';
  /** By problem: the number of the first row and column, where the viewer has changed it. */
  countFrom?: Record<string, 0 | 1>;
  /** Absent for this device's default. */
  memoryMb?: number;
  language?: Language;
  /** Where links lead, in place of this page's own address. */
  baseAddress?: string;
  /** The problems that were last chosen, newest first. They win where a text fits several. */
  preferred?: string[];
}

const usual: Preferences = { theme: 'system' };
const phoneMemoryMb = 192;
const mostPreferred = 8;

export class Settings {
  readonly preferences = signal<Preferences>(usual);
  /** That of the language, once it has come, and the problem on show, which may reword some of it. */
  readonly catalogue = signal<Words>(en);
  readonly problem = signal<string | undefined>(undefined);
  readonly words = computed(() => wordsFor(this.catalogue.value, this.problem.value));
  // What the device says of itself.
  readonly systemIsDark = signal(false);
  readonly reducedMotion = signal(false);
  readonly isPhone = signal(false);
  /** Whether two views fit side by side. */
  readonly isWide = signal(false);
  /** Whether the panels lie under the board, and not beside it. */
  readonly isStacked = signal(false);
  readonly systemLanguages = signal<readonly string[]>([]);

  readonly theme = computed(() => {
    const { theme } = this.preferences.value;
    if (theme !== 'system') return theme;
    return this.systemIsDark.value ? 'dark' : 'light';
  });
  readonly language = computed(
    () => this.preferences.value.language ?? bestLanguage(this.systemLanguages.value),
  );
  readonly memoryMb = computed(
    () =>
      this.preferences.value.memoryMb ??
      (this.isPhone.value ? phoneMemoryMb : memoryBudget.defaultMb),
  );

  /** Told of each change that the viewer makes. */
  onChange: ((change: Partial<Preferences>) => void) | undefined;

  change(change: Partial<Preferences>): void {
    this.preferences.value = { ...this.preferences.value, ...change };
    this.onChange?.(change);
  }

  prefer(id: string): void {
    const others = this.preferences.value.preferred?.filter((other) => other !== id) ?? [];
    this.change({ preferred: [id, ...others].slice(0, mostPreferred) });
  }

  restore(saved: Partial<Preferences>): void {
    this.preferences.value = { ...usual, ...saved };
  }
}
