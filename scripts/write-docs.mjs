// npm run docs
import { writeFile } from 'node:fs/promises';
import { runnerImport } from 'vite';
import { say } from './toolchain/programs.mjs';

/** @type {{ module: typeof import('./problem-list.ts') }} */
const { module: list } = await runnerImport('./scripts/problem-list.ts');
say(`Writing ${list.path}`);
await writeFile(list.path, await list.problemList());
