import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { command } from '../../../lib/words/en/command';
import { Failure, printable, reasonOf } from '../../common/failure';

export const temporaryFolder = (): Promise<string> =>
  mkdtemp(join(tmpdir(), 'statewave-')).catch((error: unknown) => {
    throw new Failure(command.stress.noTemporaryFolder(printable(tmpdir()), reasonOf(error)));
  });

export async function inTemporaryFolder<Result>(
  use: (folder: string) => Promise<Result>,
): Promise<Result> {
  const folder = await temporaryFolder();
  try {
    return await use(folder);
  } finally {
    // Windows may hold on to a program that has just ended, which is no reason to lose the report.
    await rm(folder, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined);
  }
}
