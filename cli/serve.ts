// statewave serve
import { once } from 'node:events';
import { createServer, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import sirv from 'sirv';
import { command } from '../lib/words/en/command';
import { Failure, reasonOf } from './failure';
import { wholeNumber } from './options';

const words = command.serve;
const loopback = '127.0.0.1';
// Browsers keep saved input by port, so the same one is tried first every time.
const usualPort = 5273;

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, loopback), 'listening');
  } catch (error) {
    throw new Failure(words.cannotListen(port, reasonOf(error)));
  }
}

async function serve({ port }: { port?: number }): Promise<void> {
  const page = fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url));
  const server = createServer(sirv(page, { dev: true, etag: true }));
  if (port === undefined) await listen(server, usualPort).catch(() => listen(server, 0));
  else await listen(server, port);
  const { port: chosen } = server.address() as AddressInfo;
  console.log(words.ready(`http://${loopback}:${String(chosen)}/`));
}

export function serveCommand(): Command {
  return new Command('serve')
    .description(words.about)
    .option('--port <N>', words.port, wholeNumber(0, 65535))
    .action(serve);
}
