// A moment of a search as the fragment of an address. docs/links.md describes the format.
import getStream, { getStreamAsArrayBuffer, MaxBufferError } from 'get-stream';
import { fromUint8Array, toUint8Array } from 'js-base64';
import * as v from 'valibot';
import type { Message } from '../../lib/engine';
import { gridSettings } from '../../lib/engine/grid';
import { mostModulus, runners } from '../../lib/engine/limits';
import { routePattern } from '../../lib/engine/route';
import { mostInputBytes } from '../../lib/text/decode';
import { cellLabels } from '../../paint/picture';
import { viewNames } from '../../paint/view';
import { fitsFirstVersion } from './first-version';

const latestVersion = 2;
/** Half of what Firefox takes in an address. */
export const mostCharacters = 500_000;

const whole = (least = 0, most = 2 ** 31 - 1) =>
  v.pipe(v.number(), v.integer(), v.minValue(least), v.maxValue(most));
const finite = v.pipe(v.number(), v.minValue(0), v.maxValue(10_000));

const mistake = v.variant('kind', [
  v.object({ kind: v.picklist(['no-visited', 'late-marking']) }),
  v.object({ kind: v.literal('slip'), slip: v.string() }),
  v.object({ kind: v.literal('trusted-hash'), modulus: whole(1, mostModulus) }),
  v.object({
    kind: v.literal('short-key'),
    omissions: v.pipe(v.array(v.object({ field: v.string(), kept: whole() })), v.maxLength(8)),
  }),
]);

const distance = v.pipe(v.number(), v.minValue(-1e12), v.maxValue(1e12));
const length = v.pipe(distance, v.minValue(0));

/** A page that does not know these leaves them out, so they need no later version. */
const look = v.partial(
  v.object({
    view: v.picklist(viewNames),
    beside: v.boolean(),
    label: v.picklist(cellLabels),
    tint: v.string(),
    seenMoves: v.boolean(),
    first: v.picklist([0, 1]),
  }),
);
const mapFraming = v.object({
  x: distance,
  y: distance,
  gap: v.pipe(finite, v.minValue(1e-6)),
  hole: length,
  turn: v.pipe(length, v.maxValue(1)),
});

const firstSchema = v.object({
  text: v.string(),
  puzzle: v.optional(v.string(), ''),
  case: v.optional(whole(1), 1),
  layer: v.optional(whole(), 0),
  tool: v.optional(v.picklist(['inspect', 'steps', 'tree', 'whatIf'])),
  cell: v.optional(v.object({ row: whole(), col: whole() })),
  state: v.optional(v.object({ route: v.pipe(v.string(), v.regex(routePattern)), moves: whole() })),
  mistake: v.optional(mistake),
  framing: v.optional(v.object({ row: finite, col: finite, cell: finite })),
  presenting: v.optional(v.boolean(), false),
  step: v.optional(v.object({ position: whole(), beat: whole() })),
  look: v.optional(look),
  mapFraming: v.optional(mapFraming),
});

const schema = v.object({
  ...firstSchema.entries,
  tool: v.optional(v.picklist(['inspect', 'steps', 'tree', 'whatIf', 'race'])),
  grid: v.optional(gridSettings),
  method: v.optional(v.picklist(runners)),
  program: v.optional(v.string()),
});

export type Moment = v.InferOutput<typeof schema>;
export type MomentToWrite = Record<keyof Moment, unknown> & {
  puzzle: string | undefined;
  mistake: { slip?: string } | undefined;
};

/** The first wherever that will do, so that the link opens in every release. */
const versionOf = ({ puzzle, grid, mistake, tool, method, program }: MomentToWrite): number =>
  !grid && !method && !program && tool !== 'race' && fitsFirstVersion(puzzle, mistake?.slip)
    ? 1
    : latestVersion;

const refusal = (code: string): Message => ({ code, values: [] });

/** Nothing where the moment is too large for a link. */
export async function writeFragment(moment: MomentToWrite): Promise<string | undefined> {
  const json = new Blob([JSON.stringify(moment)]);
  if (json.size > mostInputBytes) return undefined;
  const packed = await getStreamAsArrayBuffer(
    json.stream().pipeThrough(new CompressionStream('deflate')),
  );
  const data = fromUint8Array(new Uint8Array(packed), true);
  const fragment = `v=${String(versionOf(moment))}&s=${data}`;
  return fragment.length > mostCharacters ? undefined : fragment;
}

/** The moment, or why there is none. */
export async function readFragment(fragment: string): Promise<Moment | Message> {
  const fields = new URLSearchParams(fragment);
  const version = Number(fields.get('v'));
  if (version > latestVersion) return refusal('link-too-new');
  if ((fields.get('s') ?? '').length > mostCharacters) return refusal('link-too-large');
  try {
    const packed = new Blob([new Uint8Array(toUint8Array(fields.get('s') ?? ''))]).stream();
    const json = await getStream(packed.pipeThrough(new DecompressionStream('deflate')), {
      maxBuffer: mostInputBytes,
    });
    return v.parse(version > 1 ? schema : firstSchema, JSON.parse(json));
  } catch (error) {
    return refusal(error instanceof MaxBufferError ? 'link-too-large' : 'link-damaged');
  }
}
