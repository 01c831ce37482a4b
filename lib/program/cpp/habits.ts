// Makes a source that GCC or an old judge accepts into one that Clang runs alike, line for line.
import { replaceInCode } from './syntax';

/** Follows a name of the user's that the library has too. */
export const ownMark = '$';

/** `long` and `size_t` have 64 bits at most judges, and 32 in WebAssembly. */
const widened = (code: string): string =>
  code
    .replace(/\blong(\s+(?:unsigned\s+|int\s+)?(?:long|double))?\b/g, (whole, more) =>
      more ? whole : 'long long',
    )
    .replace(/\b(\d+u?)l\b/gi, '$1LL')
    .replace(/\b(U?)LONG_(?=MAX|MIN)/g, '$1LLONG_')
    // Where a size_t of -1 is kept in a wider integer, it must stay -1.
    .replace(/\b(?:std::)?string::npos\b|\b\w+\.npos\b/g, '(-1)')
    .replace(/(?<!auto\s+\w+\s*|[=!<>])=(?=\s*[\w[\].]+\.r?find\w*\()/g, '= statewave::Signed{} %')
    .replace(/(?<!auto\s+\w+\s*|[=!<>])=\s*[\w[\].]+\.(?:size|length)\(\)(?=\s*-)/g, '$& * 1ULL');

const withIntMain = (code: string): string =>
  code.replace(/(^[ \t]*|\bvoid[ \t]+)main(?=\s*\([^()]*\)\s*\{)/gm, (whole, _, at: number) =>
    /\b(int\w*|signed)\s*$/.test(code.slice(0, at)) ? whole : 'signed main',
  );

export const withHabits = (source: string): string =>
  replaceInCode(
    source,
    (code) => withIntMain(widened(code)),
    (literal) => literal.replace(/%([-\d]*)(?:I64|l(?=[diux]))/g, '%$1ll'),
  );

type Mending = (code: string) => string;

// std::hash and a call such as list.size() are still the library's.
const renaming =
  (name: string): Mending =>
  (code) =>
    code.replace(
      new RegExp(String.raw`(?<!std::)\b${name}\b(?<!(?:\.|->)${name}(?=\s*\())`, 'g'),
      () => name + ownMark,
    );

const zeroedArray = /\b(\w+)((?:\s*\[[^\]]+\])+)\s*=?\s*\{[\s{]*(?:0|false)?[\s}]*\}/g;

/** By the error that calls for each. They would change the meaning of some sources that compile. */
const mendings: Record<string, Mending> = {
  'variable-sized object may not be initialized': (code) =>
    code.replace(/^[ \t]+[^;\n#]*;/gm, (statement) => {
      const names = Array.from(statement.matchAll(zeroedArray), ([, name = '']) => name);
      const clearing = names.map((name) => ` memset(${name}, 0, sizeof ${name});`);
      return /\b(static|const)\b/.test(statement)
        ? statement
        : statement.replace(zeroedArray, '$1$2') + clearing.join('');
    }),
  "invalid operands to binary expression ('const": (code) =>
    code.replace(/(operator\s*[<>]\s*\(\s*)(?:const\s+)?([^(),]*\))(?=\s*\{)/g, '$1const $2 const'),
  "type 'void *'": (code) =>
    code.replace(/=(?=\s*(?:m|c|re)alloc\s*\()/g, '= statewave::Untyped{} %'),
};

/** What would answer these errors, each under a name of its own. */
export function mendingsFor(errors: string): [string, Mending][] {
  const clashes = errors.matchAll(
    /error: (?:reference to '(\w+)' is ambiguous|redefinition of '(\w+)' as different kind)/g,
  );
  const names = Array.from(clashes, ([, ambiguous, redefined]) => ambiguous ?? redefined ?? '');
  return [
    ...names.map((name): [string, Mending] => [name, renaming(name)]),
    ...Object.entries(mendings).filter(([error]) => errors.includes(error)),
  ];
}

/** Whether all its input seems to come from a file that it opens by name. */
export const readsFile = (code: string): boolean =>
  /\bifstream\b|\bfopen\s*\(/.test(code) &&
  !/#\s*if/.test(code) &&
  (/\bifstream\s+cin\b/.test(code) || !/\b(cin|scanf|getchar|gets|stdin)\b/.test(code));
