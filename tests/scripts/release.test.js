// Fetching a tool from its makers, with archives made here.
import { createHash } from 'node:crypto';
import { readdirSync, readFileSync } from 'node:fs';
import { zipSync } from 'fflate';
import { create } from 'tar';
import { describe, expect, test } from 'vitest';
import { computer } from './computer';
import { install } from './stand-in.mjs';

const packers = {
  'tool.zip': (files) => zipSync(Object.fromEntries(files.map((f) => [f, readFileSync(f)]))),
  'tool.tar.gz': (files) => create({ gzip: true }, files).concat(),
};

describe.each(Object.keys(packers))('%s', (file) => {
  async function published() {
    const pc = computer({});
    install('tool/bin', { tool: { version: '2.0' } });
    const bytes = await packers[file](readdirSync('tool/bin').map((name) => `tool/bin/${name}`));
    const sha256 = createHash('sha256').update(bytes).digest('hex');
    async function get() {
      const { provide, release, atLeast } = await pc.load(
        'toolchain/provide',
        'toolchain/sources',
        'toolchain/versions',
      );
      const source = release('tool', 'makers', { linux: { file, sha256, bin: 'tool/bin' } });
      const tool = {
        name: 'Tool',
        programs: ['tool'],
        fault: atLeast('2'),
        sources: [source],
        packages: {},
      };
      return (await provide([tool])).get(tool).path;
    }
    return { pc, bytes, get };
  }

  test('is downloaded once, and its program runs', async () => {
    const { pc, bytes, get } = await published();
    pc.fetch.mockResolvedValue(new Response(bytes));
    expect(await get()).toMatch(/cache.tool.tool.bin.tool/);
    await get();
    expect(pc.fetch.mock.calls).toEqual([[`makers/${file}`]]);
  });

  test('is not run if it was altered or is gone', async () => {
    const { pc, bytes, get } = await published();
    pc.fetch.mockResolvedValue(new Response(Buffer.concat([bytes, Buffer.of(0)])));
    await expect(get()).rejects.toThrow('checksum');
    pc.fetch.mockResolvedValue(new Response('', { status: 404 }));
    await expect(get()).rejects.toThrow('status 404');
    expect(pc.calls(/tool/)).toEqual([]);
  });
});
