// A route's text: a letter for each move, after "2:" where it sets out from start 2 and not start 0.

export const routePattern = /^(?:\d{1,7}:)?[A-Z]*$/;

/** The route of no moves from that start. */
export const fromStart = (start: number): string => (start > 0 ? `${String(start)}:` : '');

export const lettersOf = (route: string): string => route.slice(route.indexOf(':') + 1);

export const stepsOf = (route: string): number => lettersOf(route).length;

/** Its start, and its first moves. */
export const upTo = (route: string, steps: number): string =>
  route.slice(0, route.indexOf(':') + 1 + Math.max(0, steps));
