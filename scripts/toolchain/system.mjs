// The facts about this computer that decide what can be fetched and what to advise.
export const system = {
  platform: process.platform,
  arch: process.arch,
  isRoot: process.getuid?.() === 0,
};
