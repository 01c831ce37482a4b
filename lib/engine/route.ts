// A route's text: a letter for each move, after "2:" where it sets out from start 2 and not start 0.
// Where states have moves of their own, each is its number and a full stop instead: "0.12.3.".
export const routePattern = /^(?:\d{1,7}:)?(?:[A-Z]*|\d[\d.]*\.)$/;

/** The route of no moves from that start. */
export const fromStart = (start: number): string => (start > 0 ? `${String(start)}:` : '');

export const lettersOf = (route: string): string => route.slice(route.indexOf(':') + 1);

const isNumbered = (route: string): boolean => route.endsWith('.');

export const movesIn = (route: string): string[] => lettersOf(route).match(/\d+\.|[A-Z]/g) ?? [];

export const stepsOf = (route: string): number =>
  (isNumbered(route) ? movesIn(route) : lettersOf(route)).length;

/** Its start, and its first moves. */
export function upTo(route: string, steps: number): string {
  const moves = Math.max(0, steps);
  const length = isNumbered(route) ? movesIn(route).slice(0, moves).join('').length : moves;
  return route.slice(0, route.indexOf(':') + 1 + length);
}
