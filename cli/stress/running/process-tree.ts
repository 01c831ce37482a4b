// Ends a process together with all that it started.
import { randomUUID } from 'node:crypto';
import { readdir, readFile } from 'node:fs/promises';
import { execa } from 'execa';

/** Where there are process groups, the program is started as the leader of a new one. */
export const hasGroups = process.platform !== 'win32';

const mark = randomUUID();
/** A child that leaves both its group and its parent, as under `setsid`, still inherits this. */
export const familyMark = { STATEWAVE_RUN: mark };

interface Listed {
  pid: number;
  parent: number;
  isMarked: boolean;
}

async function listFromProc(): Promise<Listed[]> {
  const listed: Listed[] = [];
  for (const pid of (await readdir('/proc')).map(Number).filter(Boolean)) {
    // It may have ended since, or be another user's.
    const read = (file: string): Promise<string> =>
      readFile(`/proc/${String(pid)}/${file}`, 'latin1').catch(() => '');
    const parent = Number(/^PPid:\s*(\d+)/m.exec(await read('status'))?.[1]);
    listed.push({ pid, parent, isMarked: (await read('environ')).includes(mark) });
  }
  return listed;
}

async function listFromPs(): Promise<Listed[]> {
  const columns = ['-o', 'pid=', '-o', 'ppid=', '-o', 'command='];
  const listing = await execa('ps', ['-AEww', ...columns], { reject: false });
  if (listing.failed) return [];
  return Array.from(listing.stdout.matchAll(/^ *(\d+) +(\d+) .*/gm), ([line, pid, parent]) => {
    return { pid: Number(pid), parent: Number(parent), isMarked: line.includes(mark) };
  });
}

function kill(target: number): void {
  try {
    process.kill(target, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

/** Whatever carries the mark, and whatever descends from that or from `roots`. */
export async function killFamily(...roots: number[]): Promise<void> {
  if (!hasGroups) return;
  const listed = await (process.platform === 'linux' ? listFromProc() : listFromPs());
  const family = new Set([
    ...roots,
    ...listed.filter((each) => each.isMarked).map(({ pid }) => pid),
  ]);
  for (const member of family) {
    for (const { pid, parent } of listed) if (parent === member) family.add(pid);
  }
  family.forEach(kill);
}

/** For a process that has ended: whatever it left running in its group. */
export function killGroup(leader: number): void {
  if (hasGroups) kill(-leader);
}

/** For a process that is running. */
export async function killTree(root: number): Promise<void> {
  if (hasGroups) await killFamily(root);
  else await execa('taskkill', ['/pid', String(root), '/t', '/f'], { reject: false });
}
