// Which tool is open, and the life of its model.
import { computed, effect, signal, untracked, type ReadonlySignal } from '@preact/signals';
import type { Cell, GivenMistake } from '../../lib/engine';
import type { Runner } from '../../lib/engine/limits';
import type { Order } from '../../lib/generate';
import type { Solver } from '../worker/solver';
import type { Tool } from './tool';
import { cellTool, traits, type ToolName, type ToolsWith } from './tool-traits';
import type { WatchedCase } from './watched-case';
import type { Workspace } from './workspace';

interface Subjects {
  case: WatchedCase;
  input: Solver;
  page: Workspace;
}

/** What makes each tool, from the thing that it works on. */
export type ToolMakers = {
  [Subject in keyof Subjects as ToolsWith<{ worksOn: Subject }>]: (
    subject: Subjects[Subject],
  ) => Tool;
};

export class Toolbox {
  readonly open = signal<ToolName | undefined>(undefined);
  /** Those of the open tool. */
  readonly traits = computed(() => this.open.value && traits[this.open.value]);
  /** A program or a trace that has arrived, until My code takes it. */
  readonly handed = signal<{ text: string; isFromLink?: boolean } | undefined>(undefined);
  /** The source in My code, once that has been opened. */
  source: ReadonlySignal<string> | undefined;
  /** The search of the viewer's program. */
  readonly traced = signal<WatchedCase | undefined>(undefined);
  /** From the opening of My code until that of a tool which cannot show its search. */
  private readonly isFollowing = signal(false);
  /** That search while it is on the stage, alone or beside the right one. */
  readonly followed = computed(() =>
    this.isFollowing.value && this.traits.value?.showsProgram ? this.traced.value : undefined,
  );
  /** Whether that program is for another problem than the one that the input was read as. */
  readonly isUnlisted = signal(false);
  /** The engine's answers would then pass for those that the program should give. */
  readonly hidesAnswers = computed(
    () => this.isUnlisted.value && (this.open.value === 'code' || !!this.followed.value),
  );
  /** The search on the stage, or the first of two. */
  readonly shown = computed(() => {
    const followed = this.followed.value;
    const isBeside = followed?.program?.isCompared && this.open.value === 'code';
    return followed && !isBeside ? followed : this.workspace.watched.value;
  });
  /** What the open tool works on. Nothing where that is missing. */
  readonly subject = computed(() => {
    const worksOn = this.traits.value?.worksOn;
    if (worksOn === 'page') return this.workspace;
    if (worksOn === 'input') return this.workspace.solver.value;
    const watched = worksOn && this.shown.value;
    // A case may have no start, and then no state to look at.
    return watched?.start && watched;
  });
  /** The open tool's model, once its code has loaded. */
  readonly model = signal<Tool | undefined>(undefined);
  /** Something that has the board for a moment, such as a form that asks for a cell. */
  readonly borrower = signal<Tool | undefined>(undefined);
  /** What takes the board's gestures. */
  readonly active = computed(() => this.borrower.value ?? this.model.value);
  /** The cell under the pointer or the keyboard's cursor. */
  readonly hovered = signal<Cell | undefined>(undefined);
  /** On the floors, the one that that cell is on. */
  readonly hoveredFloor = signal<number | undefined>(undefined);
  readonly rival = computed(() => this.model.value?.rival?.value);

  // What was chosen or typed in a tool, which outlives the case and the tool's closing.
  readonly mistake = signal<GivenMistake | undefined>(undefined);
  /** The method that races, and the one whose loop is stepped through if not breadth first. */
  readonly runner = signal<Runner | undefined>(undefined);
  readonly stepped = signal<Runner | undefined>(undefined);
  /** Where single-stepping stands. A link sets it too, for the tool that it opens. */
  step: { position: number; beat: number } | undefined;
  /** By the text of the input that it was printed for. */
  readonly programOutputs = signal<ReadonlyMap<string, string>>(new Map());
  readonly order = signal<Order | undefined>(undefined);
  /** The puzzle of the input that was on show when that order was filled in. */
  orderedOver: string | undefined;
  /** Set by a link, whose layer the tool that it opens then leaves alone. */
  keepsLayer = false;

  private readonly makers = signal<ToolMakers | undefined>(undefined);

  constructor(
    private readonly workspace: Workspace,
    /** Called when a tool is first wanted. */
    load?: () => Promise<ToolMakers>,
  ) {
    this.open.subscribe((name) => {
      this.borrower.value = undefined;
      this.isFollowing.value =
        name === 'code' || (this.isFollowing.value && !!this.traits.value?.showsProgram);
      if (!name || this.makers.value) return;
      // The page says by itself that a part is missing.
      load?.().then((makers) => (this.makers.value ??= makers), console.warn);
    });
    effect(() => {
      const [name, subject] = [this.open.value, this.subject.value];
      const make = name && (this.makers.value?.[name] as ((subject: object) => Tool) | undefined);
      if (!make || !subject) return;
      const tool = untracked(() => make(subject));
      this.model.value = tool;
      return () => {
        this.model.value = undefined;
        tool.dispose?.();
      };
    });
  }

  toggle(name: ToolName): void {
    this.open.value = this.open.value === name ? undefined : name;
  }

  /** Opens My code with this text in it. */
  hand(text: string, isFromLink = false): void {
    this.handed.value = { text, isFromLink };
    this.open.value = 'code';
  }

  /** Opens the tool that shows the selected cell. */
  showCell(): void {
    this.open.value = cellTool;
  }

  /** Ends whatever was about the last case, as this one takes its place. */
  turnTo(watched: WatchedCase | undefined): void {
    const { hovered } = this;
    if (this.traits.value?.isPassing) this.open.value = undefined;
    if (hovered.value && !watched?.contains(hovered.value)) hovered.value = undefined;
    this.borrower.value = undefined;
  }

  /** Leaves nothing open that would give the answer away. */
  hideAnswer(): void {
    if (!this.traits.value?.keepsAnswer) this.open.value = undefined;
    this.borrower.value = undefined;
  }
}
