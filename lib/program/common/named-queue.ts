// A queue that is kept in arrays or a list: named in a comment, or else guessed from its loop.
import type { Language } from '../../text/source';

export interface NamedQueue {
  arrays: string[];
  /** The index of its front. A Python list needs none. */
  head: string | undefined;
  isGuess: boolean;
}

const libraryQueues = {
  cpp: /\b(queue|deque|priority_queue)\s*</,
  python: /\b(deque|heappop|\w*Queue)\(/,
};

const namesIn = (text: string, pattern: RegExp): string[] => [
  ...new Set(Array.from(text.matchAll(pattern), ([, name = '']) => name)),
];

function guessInCpp(code: string): NamedQueue | undefined {
  const tests = code.matchAll(
    /(?:while\s*\(|;)\s*(?:\+\+)?(\w+)(?:\+\+)?\s*(?:<=?|!=|>=?)\s*(?:\(\w+\)\s*)?(\w+)\s*[).;&]/g,
  );
  // A for loop over a list that grows, as a sieve's does, is the less likely.
  const isFor = ([test]: RegExpMatchArray): number => Number(test.startsWith(';'));
  for (const [, left = '', right = ''] of [...tests].sort((a, b) => isFor(a) - isFor(b))) {
    for (const [head, tail] of [
      [left, right],
      [right, left],
    ] as const) {
      const indexedBy = (index: string): string[] =>
        namesIn(
          code,
          new RegExp(
            String.raw`(\w+)\s*\[\s*(?:\+\+\s*)?${index}\s*(?:\+\+\s*)?(?:%\s*\w+\s*)?\]`,
            'g',
          ),
        );
      const grows = new RegExp(
        String.raw`\+\+\s*${tail}\b|\b${tail}\s*(\+\+|\+=|=\s*\(?\s*${tail}\b)|\b${tail}\.(push|emplace)_back`,
      );
      const filled = [tail, ...indexedBy(tail)];
      const arrays = indexedBy(head).filter((name) => filled.includes(name));
      if (arrays.length > 0 && grows.test(code)) return { arrays, head, isGuess: true };
    }
  }
  return undefined;
}

function guessInPython(code: string): NamedQueue | undefined {
  const loops = /\b(\w+)(?=\.pop\(0\))/g;
  const walks = /(?:<\s*len\(|^\s*for .* in )(\w+)\)?:/gm;
  const growsAfter = (name: string): boolean =>
    new RegExp(
      String.raw`^( *)(for|while) .*\b${name}\)?:.*\n(?:\1\s.*\n|\s*\n)*?\1\s.*\b${name}\.append`,
      'm',
    ).test(code);
  const [name] = [...namesIn(code, loops), ...namesIn(code, walks).filter(growsAfter)];
  return name ? { arrays: [name], head: undefined, isGuess: true } : undefined;
}

export function namedQueueIn(source: string, language: Language): NamedQueue | undefined {
  const named = /(?:\/\/|#)\s*@queue\s+(.+)/.exec(source)?.[1];
  if (named) {
    const head = /\[\s*(\w+)/.exec(named)?.[1];
    return { arrays: namesIn(named, /(\w+)(?:\[.*?\])?/g), head, isGuess: false };
  }
  if (libraryQueues[language].test(source)) return undefined;
  return language === 'cpp' ? guessInCpp(source) : guessInPython(source);
}

/** The comment that names it. */
export const commentFor = ({ arrays, head }: NamedQueue, language: Language): string =>
  `${language === 'cpp' ? '//' : '#'} @queue ${arrays.map((name) => (head ? `${name}[${head}]` : name)).join(' ')}`;
