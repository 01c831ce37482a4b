// The canvas's colours. Blue against orange stays apart under every common colour blindness.

export interface Theme {
  name: 'light' | 'dark';
  paper: string;
  floor: string;
  wall: string;
  ink: string;
  softInk: string;
  faintInk: string;
  frontier: string;
  frontierOutline: string;
  /** The visited scale, sampled evenly from its low end to its high. */
  visited: string[];
  /** Behind the second wave, and its front. */
  danger: [string, string];
  /** The hollow mark of a start. */
  start: string;
  /** What the viewer has picked or points at. */
  picked: string;
  /** For values that have no order. After Okabe and Ito, less the orange. */
  kinds: string[];
}

/** The colour at a place, from 0 to 1, on a scale of colours that are written #rrggbb. */
function mixed(stops: string[], place: number): string {
  const at = place * (stops.length - 1);
  const [from = '', to = from] = stops.slice(Math.floor(at));
  const channels = [1, 3, 5].map((digit) => {
    const channelOf = (colour: string): number => parseInt(colour.slice(digit, digit + 2), 16);
    return Math.round(channelOf(from) + (channelOf(to) - channelOf(from)) * (at % 1));
  });
  return `#${channels.map((channel) => channel.toString(16).padStart(2, '0')).join('')}`;
}

const shades = 64;
/** The stops are from ColorBrewer's GnBu, by Cynthia Brewer. */
const sampled = (stops: string[]): string[] =>
  Array.from({ length: shades }, (_, at) => mixed(stops, at / (shades - 1)));

export const themes: Record<Theme['name'], Theme> = {
  light: {
    name: 'light',
    paper: '#ffffff',
    floor: '#eef0f3',
    wall: '#414a5a',
    ink: '#18202e',
    softInk: '#566072',
    faintInk: '#c3c9d3',
    frontier: '#ff9a2e',
    frontierOutline: '#c2520a',
    visited: sampled(['#c5e8c3', '#98d7bc', '#64bfcb', '#3698c4', '#106cab']),
    danger: ['#f3b6c2', '#d92643'],
    start: '#6d3fd6',
    picked: '#7a35d6',
    kinds: ['#0072b2', '#009e73', '#cc79a7', '#56b4e9', '#b5a300', '#5d3a9b', '#8c510a', '#4d4d4d'],
  },
  dark: {
    name: 'dark',
    paper: '#141922',
    floor: '#262e3d',
    wall: '#4d586c',
    ink: '#f1f4f9',
    softInk: '#a2adbf',
    faintInk: '#3b4557',
    frontier: '#ff9528',
    frontierOutline: '#fff1d6',
    visited: sampled(['#084081', '#0e67a8', '#2b8dbf', '#50b1cd', '#7bcbc4']),
    danger: ['#6e2236', '#f0476a'],
    start: '#a98bff',
    picked: '#d2a8ff',
    kinds: ['#3d9be0', '#1fc596', '#e08fbd', '#a5dcfa', '#f0e442', '#9a7be0', '#c08a4a', '#cfd4dc'],
  },
};

export const goalColour = '#12805c';

/** Outlines and text on pieces, which keep their colours in both themes. */
export const outline = '#1b2130';

/** Dark or white, whichever reads better on a colour that is written #rrggbb. */
export function inkOn(colour: string): string {
  const [red = 0, green = 0, blue = 0] = [1, 3, 5].map((at) =>
    parseInt(colour.slice(at, at + 2), 16),
  );
  return 0.3 * red + 0.59 * green + 0.11 * blue > 122 ? outline : '#ffffff';
}

/** The visited colour at a place on the scale, from 0 to 1. */
export function visitedColour({ visited, floor }: Theme, place: number): string {
  return visited[Math.round(Math.min(1, place) * (shades - 1))] ?? floor;
}
