// What the rest of the page needs to know of each tool, without its code.

export interface Traits {
  /** The tool begins anew whenever this does. One that changes the case works on the page. */
  worksOn: 'case' | 'input' | 'page';
  /** It explains one answer: the caption leads to it in place of a button, and it ends with its case. */
  isPassing?: boolean;
  /** What a link keeps with it. Without this, a link leaves the tool out. */
  linksTo?: 'selection' | 'layer' | 'mistake' | 'method' | 'program';
  /** Whether it gives nothing away, and so stays open as a presentation begins. */
  keepsAnswer?: boolean;
  /** Whether it works only on the board, and not on the floors or the map. */
  needsBoard?: boolean;
  /** Whether a presentation runs by it, and so must not be led away from it. */
  setsPace?: boolean;
  /** Whether it shows the search of the viewer's program, once My code has put that on the stage. */
  showsProgram?: boolean;
  /** The tool that it is a tab of, in place of a button on the rail. */
  under?: 'code';
}

const table = {
  inspect: { worksOn: 'case', linksTo: 'selection', showsProgram: true },
  steps: {
    worksOn: 'case',
    linksTo: 'layer',
    keepsAnswer: true,
    setsPace: true,
    showsProgram: true,
  },
  race: { worksOn: 'case', linksTo: 'method', keepsAnswer: true },
  play: { worksOn: 'case', needsBoard: true },
  edit: { worksOn: 'page', needsBoard: true },
  whatIf: { worksOn: 'case', linksTo: 'mistake', keepsAnswer: true },
  code: { worksOn: 'page', linksTo: 'program', showsProgram: true },
  check: { worksOn: 'input', under: 'code' },
  tests: { worksOn: 'input', under: 'code' },
  why: { worksOn: 'case', isPassing: true, needsBoard: true },
} as const satisfies Record<string, Traits>;

export type ToolName = keyof typeof table;
export type ToolsWith<Trait> = {
  [Name in ToolName]: (typeof table)[Name] extends Trait ? Name : never;
}[ToolName];
type RailTool = Exclude<ToolName, ToolsWith<{ isPassing: true } | { under: string }>>;

export const traits: Record<ToolName, Traits> = table;

export const railTools = (Object.keys(table) as ToolName[]).filter(
  (name): name is RailTool => !traits[name].isPassing && !traits[name].under,
);

/** The steps from a program to its bug, as tabs of one panel. */
export const codeTabs = ['code', 'check', 'tests'] as const;

/** The one that a click on a cell opens. */
export const cellTool: ToolName = 'inspect';
