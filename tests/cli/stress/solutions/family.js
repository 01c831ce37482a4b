// Starts a child in its own process group and another in a new one. Each of the three connects to
// the test's port, so the test sees them end. With "leaves", it ends and its one child stays.
import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { connect } from 'node:net';
import { fileURLToPath } from 'node:url';

const [port, role] = process.argv.slice(2);

await once(connect(Number(port), '127.0.0.1').on('close', process.exit), 'connect');
process.on('SIGTERM', () => {}).on('SIGINT', () => {});

const startChild = (detached) =>
  spawn(process.execPath, [fileURLToPath(import.meta.url), port, 'child'], {
    detached,
    stdio: ['ignore', 'inherit', 'inherit', 'ipc'],
  });

if (role === 'child') {
  process.send('connected');
} else if (role === 'leaves') {
  await once(startChild(false), 'message');
  process.exit();
} else {
  [false, true].forEach(startChild);
}
