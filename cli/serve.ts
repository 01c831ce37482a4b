// statewave serve
import { once } from 'node:events';
import { createReadStream } from 'node:fs';
import { createServer, type RequestListener, type Server } from 'node:http';
import type { AddressInfo } from 'node:net';
import { pipeline } from 'node:stream';
import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import sirv from 'sirv';
import { withInput } from '../lib/borrow';
import type { Engine } from '../lib/engine';
import { command } from '../lib/words/en/command';
import { compilerFiles } from './common/compilers';
import { describeFault, Failure, reasonOf } from './common/failure';
import { puzzleOption, wholeNumber } from './common/options';
import { print } from './common/output';
import { readText } from './common/read-text';

const words = command.serve;
const loopback = '127.0.0.1';
// Browsers keep saved input by port, so the same one is tried first every time.
const usualPort = 5273;
// At this fragment the page fetches ./given.json, and the files that it lists.
const opensFile = '#file';

interface Options {
  port?: number;
  puzzle?: string;
  program?: string;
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

/** `given` is the user's own files, by their paths. */
function answerer(given: Map<string, string>): RequestListener {
  const compilers = compilerFiles();
  const page = fileURLToPath(new URL(/* @vite-ignore */ '../web', import.meta.url));
  const sendPage = sirv(page, { dev: true, etag: true });
  const plainText = { 'content-type': 'text/plain; charset=utf-8', 'cache-control': 'no-store' };
  return (request, response) => {
    const path = request.url?.split('?')[0] ?? '';
    const compiler = compilers.get(path.slice(1));
    if (!namesLoopback(request.headers.host)) {
      response.writeHead(403, plainText).end(words.notLoopback);
    } else if (given.has(path)) {
      response.writeHead(200, plainText).end(given.get(path));
    } else if (compiler) {
      pipeline(createReadStream(compiler), response, () => undefined);
    } else if (given.size > 0 && path === '/') {
      response.writeHead(302, { location: `/index.html${opensFile}` }).end();
    } else {
      // No part of the page is fetched by ranges, and sirv throws on one that runs backwards.
      delete request.headers.range;
      // A sandboxed frame has no origin of its own. The user's file stays closed to other sites.
      sendPage(request, response.setHeader('access-control-allow-origin', '*'));
    }
  };
}

async function readInput(
  engine: Engine,
  file: string,
  { puzzle, program }: Options,
): Promise<string> {
  const { name, text } = await readText(file);
  const fault = withInput(engine, text, puzzle, ({ summary }) => summary.fault);
  // A program may be for a problem that is not listed.
  if (fault && (puzzle ?? !program)) throw new Failure(describeFault(name, fault));
  return text;
}

async function serve(engine: Engine, file: string | undefined, options: Options): Promise<void> {
  const { port, program, puzzle = '' } = options;
  const given = new Map<string, string>();
  if (file !== undefined) given.set('/input.txt', await readInput(engine, file, options));
  if (program !== undefined) given.set('/program.txt', (await readText(program)).text);
  if (given.size > 0)
    given.set('/given.json', JSON.stringify({ puzzle, files: [...given.keys()] }));
  const server = createServer(answerer(given));
  if (port === undefined) await listen(server, usualPort).catch(() => listen(server, 0));
  else await listen(server, port);
  const { port: chosen } = server.address() as AddressInfo;
  const fragment = given.size > 0 ? opensFile : '';
  await print(words.ready(`http://${loopback}:${String(chosen)}/${fragment}`));
}

export function serveCommand(engine: Engine): Command {
  return new Command('serve')
    .description(words.about)
    .argument('[FILE]', words.file)
    .addOption(puzzleOption(engine, words.puzzle))
    .option('--program <SOURCE>', words.program)
    .option('--port <N>', words.port, wholeNumber(0, 65535))
    .action((file: string | undefined, options: Options) => serve(engine, file, options));
}
