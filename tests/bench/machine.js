// What the figures were measured on.
import { readFileSync } from 'node:fs';
import { availableParallelism, cpus, machine, totalmem, type } from 'node:os';
import { nativeFolder } from './contenders.js';

function emscriptenVersion() {
  const cache = readFileSync('build/wasm/CMakeCache.txt', 'utf8');
  const root = /^CMAKE_TOOLCHAIN_FILE:\w+=(.*)cmake.Modules/m.exec(cache)?.[1];
  return readFileSync(`${root}emscripten-version.txt`, 'utf8').replaceAll('"', '').trim();
}

export function describeMachine({ solvers }) {
  const gigabytes = Math.round(totalmem() / 2 ** 30);
  return [
    `- ${cpus()[0]?.model}, ${availableParallelism()} cores, ${gigabytes} GB, ${type()} ${machine()}`,
    `- Node ${process.versions.node}, Emscripten ${emscriptenVersion()}`,
    ...(solvers
      ? [`- Native compiler: ${readFileSync(`${nativeFolder}/compiler.txt`, 'utf8')}`]
      : []),
  ].join('\n');
}
