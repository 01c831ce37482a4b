/** What a judge has, and WebAssembly in a browser has not. */
export type Lack =
  'exceptions' | 'threads' | 'assembly' | 'header' | 'module' | 'files' | 'stack' | 'memory';
