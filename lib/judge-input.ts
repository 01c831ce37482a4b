// Text as people paste it, read into cases.
import { anEngine, checked, text as anyText } from './engine/arguments';
import type {
  Casting,
  Engine,
  Fault,
  Input,
  Message,
  Puzzle,
  PuzzleKind,
  Scene,
  Span,
} from './engine';
import { anyGrid, type ReadOptions } from './engine/grid';
import { asInput } from './generate';
import { isTooLarge, tooLarge } from './text/decode';
import { NormalisedText } from './text/normalise';
import { positionAt, type Position } from './text/position';
import { sortPaste, type Lookout, type Paste, type Sample } from './text/paste';

export interface InputFault {
  cause: Message;
  /** Absent where the input is refused as a whole. */
  position?: Position;
}

/** A run of cases, with the outputs that were pasted under them. */
export interface PastedOutput {
  firstCase: number;
  caseCount: number;
  expected: string | undefined;
  actual: string | undefined;
}

/** What was read, as plain data. Every offset counts in the text as it was pasted. */
export interface InputSummary {
  puzzle: string;
  kind: PuzzleKind;
  /** Other puzzles that the text fits as well. */
  rivals: string[];
  /** Whether the text, though detected as a judge's problem, would do as a grid. */
  fitsGrid: boolean;
  /** What was made of the marks of the first case, where the problem leaves that open. */
  casting: Casting | undefined;
  /** The valid cases before the fault, if there is one. */
  cases: Span[];
  fault: InputFault | undefined;
  /** The case at fault, where it is at least a board. */
  draft: Span | undefined;
  outputs: PastedOutput[];
  /** Text that looks like a case but was not read: the first place for each cause. */
  passedOver: Required<InputFault>[];
  /** The first case that is answered although its statement rules it out. */
  breach: Required<InputFault> | undefined;
}

function pastedOutputs(samples: Sample[], cases: Span[]): PastedOutput[] {
  let next = 0;
  return samples.flatMap(({ end, expected, actual }) => {
    const firstCase = next;
    while ((cases[next]?.begin ?? Infinity) < end) next++;
    const hasOutput = next > firstCase && (expected ?? actual) !== undefined;
    return hasOutput ? [{ firstCase, caseCount: next - firstCase, expected, actual }] : [];
  });
}

/** Looks for cases of the puzzle that was named, or else of the one that the input fits. */
const lookoutOf =
  (engine: Engine, puzzle: string, options: ReadOptions): Lookout =>
  (asides, input) => {
    const reading = new engine.Input(puzzle ? '' : input, puzzle, options);
    const { id, output } = reading.kind().judge;
    const sought = puzzle || reading.scene(0) ? id : '';
    reading.delete();
    const printsRows =
      sought === anyGrid || output === 'cells' || output === 'table' || output === 'named';
    return { sightings: engine.sightings(asides, sought), printsRows: !!sought && printsRows };
  };

interface Reading {
  paste: Paste;
  input: Input;
}

const isWhole = ({ input }: Reading): boolean => !input.fault() && !!input.scene(0);

/** `//` begins a remark, unless the text reads with it as a problem whose cases may hold it. */
function readPaste(engine: Engine, text: string, puzzle: string, options: ReadOptions): Reading {
  function read(hasSlashes: boolean): Reading {
    const paste = sortPaste(text, lookoutOf(engine, puzzle, options), hasSlashes);
    return { paste, input: new engine.Input(paste.input, puzzle, options) };
  }
  const usual = read(false);
  const usualJudge = usual.input.kind().judge;
  if (!text.includes('//') || (puzzle && !usualJudge.hasSlashes)) return usual;
  const literal = read(true);
  const { id, hasSlashes, yields } = literal.input.kind().judge;
  const givesWay = yields && id !== usualJudge.id && isWhole(usual);
  // Where both fail, the fault is truer with the slashes in their places.
  const isAsGood = isWhole(literal) || (id === usualJudge.id && !isWhole(usual));
  const isLiteral = hasSlashes && !givesWay && isAsGood;
  (isLiteral ? usual : literal).input.delete();
  return isLiteral ? literal : usual;
}

const noSuchCase = (index: number): Error => new RangeError(`There is no case ${String(index)}.`);

export class JudgeInput {
  readonly summary: InputSummary;
  /** The engine's own handle, for its functions that edit a case. */
  readonly input: Input;

  /** Without `puzzle`, an id, the puzzle is detected. */
  constructor(engine: Engine, given: string, puzzle = '', options: ReadOptions = {}) {
    checked('JudgeInput', 'engine', anEngine, engine);
    const text = checked('JudgeInput', 'text', anyText, given);
    const oversized = isTooLarge(text);
    const normalised = new NormalisedText(oversized ? '' : text);
    const { paste, input: own } = readPaste(engine, normalised.text, puzzle, options);
    const { input, samples } = paste;
    this.input = own;

    const fault = this.input.fault();
    let refusal: Message | undefined;
    if (oversized) refusal = tooLarge;
    else if (paste.refusal) refusal = paste.refusal;
    else if (fault && /^too-many-(cases|cells)$/.test(fault.cause.code)) refusal = fault.cause;
    else if (!/\S/.test(input)) refusal = { code: 'no-input', values: [] };

    const kind = this.input.kind();
    // A spreadsheet's empty cells would close up, and leave another maze.
    const gap = kind.judge.id === anyGrid && !fault && /\S\t\t+\S/.test(text);
    if (gap) refusal ??= { code: 'empty-cells', values: [] };

    const cases = refusal ? [] : this.input.spans();
    const breach = refusal ? undefined : this.input.breach();
    const draft = this.input.draft();
    const asPasted = ({ begin, end }: Span): Span => ({
      begin: normalised.originalOffset(begin),
      end: normalised.originalOffset(end),
    });
    const located = ({ cause, offset }: Fault): Required<InputFault> => ({
      cause,
      position: positionAt(text, normalised.originalOffset(offset)),
    });
    this.summary = {
      puzzle: kind.judge.id,
      kind,
      rivals: this.input.rivals(),
      fitsGrid: this.input.fitsGrid(),
      casting: this.input.casting(0),
      cases: cases.map(asPasted),
      fault: refusal ? { cause: refusal } : fault && located(fault),
      draft: draft && asPasted(draft),
      outputs: pastedOutputs(samples, cases),
      passedOver: paste.passedOver.map(located),
      breach: breach && located(breach),
    };
  }

  /** A case, counting from 0. The caller deletes it. */
  puzzle(index: number): Puzzle {
    if (!this.summary.cases[index]) throw noSuchCase(index);
    return this.input.puzzle(index);
  }

  /** A case as an input file of its own, in the judge's layout. */
  file(index: number): string {
    const text = this.summary.cases[index] && this.input.text(index);
    if (text === undefined) throw noSuchCase(index);
    return asInput(this.summary.kind.judge, [text]);
  }

  /** A case's board, for drawing. The draft counts as the case after the last. */
  scene(index: number): Scene | undefined {
    return this.input.scene(index);
  }

  delete(): void {
    this.input.delete();
  }
}
