// Tells a program, and the trace of one, from judge input.

export type Language = 'cpp' | 'python';

/** Longer than any solution that a judge would take. */
export const mostSourceCharacters = 200_000;

const cppSigns =
  /^\s*#\s*include\s*[<"]|^\s*using namespace std|\b(int|signed|void)\s+main\s*\(|^\s*class Solution\s*\{/m;
const pythonSigns =
  /^\s*(def \w+\(.*|class \w+.*:\s*|import [\w., ]+\s*|from [\w.]+ import .*)$|^[\w, ]+=.*\binput\(\)|^\s*print\(/m;
const otherSigns =
  /\bstatic\s+void\s+[Mm]ain\b|^\s*(import java|package main|fn main\(|fun main\()/m;

/** Nothing for text that is no program. */
export function languageIn(text: string): Language | 'other' | undefined {
  const opening = text.slice(0, mostSourceCharacters).replace(/\s{200,}/g, '\n');
  if (otherSigns.test(opening)) return 'other';
  return cppSigns.test(opening) ? 'cpp' : pythonSigns.test(opening) ? 'python' : undefined;
}

export const isTrace = (text: string): boolean => /^@(statewave|push) /m.test(text);

// A judge's whole page may hold a solution too, but it does not open as one does.
const opensAsCode =
  /^\s*(#|\/[/*]|"""|\x27{3}|```|[\w, ]+=|(import|from|using|class|def|const|typedef|struct|template|int|signed|void|bool|char|long|package|public|while|for|if|try|fn|use|print)\b)/;

/** Whether pasted text belongs in My code. */
export const isProgram = (text: string): boolean =>
  isTrace(text) || (opensAsCode.test(text.slice(0, 2000)) && !!languageIn(text));

export const languageOfFile = (name: string): Language | undefined =>
  /\.py$/i.test(name) ? 'python' : /\.(c|cc|cpp|cxx)$/i.test(name) ? 'cpp' : undefined;

/** A trace, and not a program that prints one. */
export const isBareTrace = (text: string): boolean => isTrace(text) && !languageIn(text);
