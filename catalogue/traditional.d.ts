// What scripts/traditional/plugin.ts makes of the Simplified catalogue.
declare module '*/chinese?traditional' {
  export const chinese: import('.').Words;
}

declare module '*/code?traditional' {
  export const code: import('./code').CodeWords;
}
