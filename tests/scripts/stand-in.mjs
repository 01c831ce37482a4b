// Stand-ins for the toolchain's programs. Each logs its call, and then acts as its behaviour says:
//   version  what it answers to --version
//   fails    a pattern; it fails if its arguments match
//   makes    { after, folder, programs }: when `after` is among its arguments, it installs more
//            stand-ins. `folder` is a list of path segments, where a number stands for an argument.
import { spawnSync } from 'node:child_process';
import { appendFileSync, mkdirSync, writeFileSync } from 'node:fs';
import { basename, dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const self = fileURLToPath(import.meta.url);

export function install(folder, programs) {
  mkdirSync(folder, { recursive: true });
  for (const [name, behaviour] of Object.entries(programs)) {
    const encoded = Buffer.from(JSON.stringify({ name, ...behaviour })).toString('base64url');
    const command = `"${process.execPath}" "${self}" ${encoded}`;
    if (process.platform === 'win32') writeFileSync(join(folder, `${name}.cmd`), `@${command} %*`);
    else writeFileSync(join(folder, name), `#!/bin/sh\nexec ${command} "$@"`, { mode: 0o755 });
  }
}

function act({ name, version, fails, makes }, args) {
  const wrapper = process.env.EM_COMPILER_WRAPPER;
  const call = [name, ...args, ...(wrapper ? [`(through ${wrapper})`] : [])].join(' ');
  appendFileSync(process.env.STAND_IN_LOG, `${call}\n`);
  if (fails !== undefined && new RegExp(fails).test(args.join(' '))) process.exit(1);
  if (args.at(-1) === '--version') console.log(version ?? '');
  // As a compiler does, it leaves a program where -o says.
  if (args.at(-2) === '-o') install(dirname(args.at(-1)), { [basename(args.at(-1))]: {} });
  if (makes && args.includes(makes.after)) {
    const segments = makes.folder.map((part) => (typeof part === 'number' ? args.at(part) : part));
    install(join(...segments), makes.programs);
  }
  // As conda does, it runs the command after `run --prefix FOLDER`.
  if (name === 'micromamba' && args[0] === 'run') {
    const words = args.slice(3).map((word) => `"${word}"`);
    process.exit(spawnSync(words.join(' '), { shell: true, stdio: 'inherit' }).status);
  }
}

if (process.argv[1] === self) {
  act(JSON.parse(Buffer.from(process.argv[2], 'base64url')), process.argv.slice(3));
}
