// Starts a child in its own process group and another in a new one. Each of the three connects to
// the test's port, so the test sees them end. With "leaves", it ends and they stay. With "orphans",
// it starts one that leaves, and stays itself.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { fileURLToPath } from 'node:url';

const [port, role] = process.argv.slice(2);

await once(connect(Number(port), '127.0.0.1').on('close', process.exit), 'connect');
process.on('SIGTERM', () => {}).on('SIGINT', () => {});

const start = (childRole, detached) =>
  spawn(process.execPath, [fileURLToPath(import.meta.url), port, childRole], {
    detached,
    stdio: ['ignore', 'ignore', 'ignore', 'ipc'],
  });

if (role === 'child') {
  process.send('connected');
} else if (role === 'orphans') {
  start('leaves', false);
} else {
  await Promise.all([false, true].map((detached) => once(start('child', detached), 'message')));
  if (role === 'leaves') process.exit();
}
