// What the files in a puzzle's folder export.

/** The ladder of problems, up which a state holds ever more. */
export const rungs = [
  'cell',
  'many-starts',
  'deadline',
  'cell-and-more',
  'weights',
  'configuration',
  'numbers',
  'graph',
] as const;
export type Rung = (typeof rungs)[number];

export interface Facts {
  rung: Rung;
  /** Its place on the rung, lowest first. */
  order: number;
  /** `judge` includes the number, as in "POJ 3984". */
  source?: { judge: string; url: string };
  /** The same problem on other judges. */
  twins?: { judge: string; url?: string }[];
}

/** Inputs by id. Those named "sample" are from the statement, and a function makes a large one. */
export type Examples = Record<string, string | (() => string)>;

export interface ProblemWords<Own = Examples> {
  /** Short, and unlike any other problem's. */
  name: string;
  /** As the judge has it, or a translation of that. */
  title: string;
  rules: string;
  /** Only where the puzzle's sentence will not do. */
  state?: string;
  estimate?: string;
  format: string;
  /** Only where a shared sentence would be untrue of it. */
  refusals?: Sentences;
  /** Where the judge counts something other than steps: its answer with the unit, and why. */
  counting?: { amount: (count: string) => string; reason: string };
  examples: Record<keyof Own, { name: string; watch: string }>;
}

type Sentences = Record<string, (...values: string[]) => string>;

/** One part of a field of a state's key. */
export interface ToldPart {
  part: number;
  value: number;
  atStart: number;
  /** The name of the cell that it stands for at the start, if any. */
  cell: string;
  /** Its value, read as the index of a cell. */
  asCell: string;
  /** Whether it differs among the states that are shown together. */
  isTelling: boolean;
}

/** Tables by the codes that C++ gives. Those that several puzzles use are in lib/words. */
export interface PuzzleTables {
  marks: Record<string, string>;
  ways: Record<string, string>;
  faults: Sentences;
  /** By a mark's name: a better sentence for an unknown symbol, if it was meant as that mark. */
  nearMisses: Record<string, (found: string, symbols: string) => string | undefined>;
  refusals: Sentences;
  /** The fields of the key: a name, how to read the field and one part of it, and a value in brief. */
  fields: Record<
    string,
    {
      name: string;
      about: string;
      part: (part: number, value: number) => string;
      summary: (parts: ToldPart[]) => string;
    }
  >;
  /** The fields again, as things that a visited set can leave out. */
  omitted: Record<string, string>;
  /** The lines of a classic solution. What follows a line break is shown as code. */
  classic: Sentences;
  slips: Record<string, string>;
  /** Why a case has no way. */
  reasons: Sentences;
}

export interface PuzzleWords extends Partial<PuzzleTables> {
  state: string;
  /** What A* takes the rest of the way to be, and why that never overshoots. */
  estimate?: string;
}

/** The ids in a path that a glob found, such as "./maze/problems/poj-3984.ts". */
export function idsIn(path: string): { puzzle: string; id: string } {
  const [puzzle = '', , file = ''] = path.split('/').slice(-3);
  return { puzzle, id: file.replace(/\.ts$/, '') };
}
