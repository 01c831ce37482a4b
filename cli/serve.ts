// statewave serve
import { once } from 'node:events';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import sirv from 'sirv';
import type { Engine } from '../lib/engine';
import { JudgeInput } from '../lib/judge-input';
import { command } from '../lib/words/en/command';
import { describeFault, Failure, reasonOf } from './common/failure';
import { wholeNumber } from './common/options';
import { print } from './common/output';
import { readText } from './common/read-text';

const words = command.serve;
const loopback = '127.0.0.1';
// Browsers keep saved input by port, so the same one is tried first every time.
const usualPort = 5273;
// At this fragment the page fetches ./input.txt.
const opensFile = '#file';

interface Options {
  port?: number;
}

async function listen(server: Server, port: number): Promise<void> {
  try {
    await once(server.listen(port, loopback), 'listening');
  } catch (error) {
    throw new Failure(words.cannotListen(port, reasonOf(error)));
  }
}

/** Another site can point a name of its own at this machine, and would then read the file. */
const namesLoopback = (host = ''): boolean =>
  /^(127\.0\.0\.1|localhost|\[::1\])(:\d+)?$/i.test(host);

function answerer(input: string | undefined): RequestListener {
  const page = fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url));
  const sendPage = sirv(page, { dev: true, etag: true });
  const plainText = { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' };
  return (request, response) => {
    const path = request.url?.split('?')[0];
    if (!namesLoopback(request.headers.host)) {
      response.writeHead(403, plainText).end(words.notLoopback);
    } else if (input !== undefined && path === '/input.txt') {
      response.writeHead(200, plainText).end(input);
    } else if (input !== undefined && path === '/') {
      response.writeHead(302, { location: `/index.html${opensFile}` }).end();
    } else {
      // No part of the page is fetched by ranges, and sirv throws on one that runs backwards.
      delete request.headers.range;
      // A sandboxed frame has no origin of its own. The user's file stays closed to other sites.
      sendPage(request, response.setHeader('access-control-allow-origin', '*'));
    }
  };
}

async function readInput(engine: Engine, file: string): Promise<string> {
  const { name, text } = await readText(file);
  const input = new JudgeInput(engine, text);
  const { fault } = input.summary;
  input.delete();
  if (fault) throw new Failure(describeFault(name, fault));
  return text;
}

async function serve(engine: Engine, file: string | undefined, { port }: Options): Promise<void> {
  const input = file === undefined ? undefined : await readInput(engine, file);
  const server = createServer(answerer(input));
  if (port === undefined) await listen(server, usualPort).catch(() => listen(server, 0));
  else await listen(server, port);
  const { port: chosen } = server.address() as AddressInfo;
  const fragment = input === undefined ? '' : opensFile;
  await print(words.ready(`http://${loopback}:${String(chosen)}/${fragment}`));
}

export function serveCommand(engine: Engine): Command {
  return new Command('serve')
    .description(words.about)
    .argument('[FILE]', words.file)
    .option('--port <N>', words.port, wholeNumber(0, 65535))
    .action((file: string | undefined, options: Options) => serve(engine, file, options));
}
