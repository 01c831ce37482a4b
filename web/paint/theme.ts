// The canvas's colours. Blue against orange stays apart under every common colour blindness.
import { interpolateGnBu } from 'd3-scale-chromatic';

export interface Theme {
  name: 'light' | 'dark';
  paper: string;
  floor: string;
  wall: string;
  ink: string;
  softInk: string;
  faintInk: string;
  /** The frontier runs from the first to the second as its count grows. */
  frontier: [string, string];
  frontierOutline: string;
  /** The visited scale, sampled evenly from its low end to its high. */
  visited: string[];
}

const shades = 64;
const sampled = (from: number, to: number): string[] =>
  Array.from({ length: shades }, (_, at) =>
    interpolateGnBu(from + ((to - from) * at) / (shades - 1)),
  );

export const themes: Record<Theme['name'], Theme> = {
  light: {
    name: 'light',
    paper: '#ffffff',
    floor: '#eef0f3',
    wall: '#414a5a',
    ink: '#18202e',
    softInk: '#566072',
    faintInk: '#c3c9d3',
    frontier: ['#ffd58a', '#ff8a1e'],
    frontierOutline: '#c2520a',
    visited: sampled(0.27, 0.86),
  },
  dark: {
    name: 'dark',
    paper: '#141922',
    floor: '#212835',
    wall: '#4d586c',
    ink: '#f1f4f9',
    softInk: '#a2adbf',
    faintInk: '#3b4557',
    frontier: ['#ffd58a', '#ff8a1e'],
    frontierOutline: '#fff1d6',
    visited: sampled(1, 0.5),
  },
};

/** Outlines and text on pieces, which keep their colours in both themes. */
export const outline = '#1b2130';

/** The visited colour at a place on the scale, from 0 to 1. */
export function visitedColour({ visited, floor }: Theme, place: number): string {
  return visited[Math.round(Math.min(1, place) * (shades - 1))] ?? floor;
}
