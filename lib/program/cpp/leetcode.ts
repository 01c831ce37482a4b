// Finds what include/leetcode.h is to call.
import { codeOf } from './syntax';

/** The method that LeetCode would call: of the public ones, the first that nothing else calls. */
export function leetCodeMethodIn(source: string): string | undefined {
  const code = codeOf(source);
  const body = /\b(?:class|struct)\s+Solution\b([^]*)/.exec(code)?.[1];
  if (!body || /\bmain\s*\(/.test(code)) return undefined;
  const methods = body.matchAll(/[\w>&][\s&]+(\w+)\s*\([^()]+\)\s*(?:const\s*)?\{/g);
  return Array.from(methods, ([, name = '']) => name).find(
    (name) =>
      !/^(if|for|while|switch)$/.test(name) && code.split(new RegExp(`\\b${name}\\b`)).length === 2,
  );
}

export const leetCodeMain = (method: string): string =>
  `\nsigned main() { return statewave::leetcode::run(&Solution::${method}); }\n`;
