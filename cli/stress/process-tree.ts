// Ends a process together with all that it started.
import { execa } from 'execa';

/** Where there are process groups, the program is started as the leader of a new one. */
export const hasGroups = process.platform !== 'win32';

function kill(target: number): void {
  try {
    process.kill(target, 'SIGKILL');
  } catch {
    // It has ended already.
  }
}

async function descendantsOf(root: number): Promise<number[]> {
  const listing = await execa('ps', ['-A', '-o', 'pid=', '-o', 'ppid='], { reject: false });
  if (listing.failed) return [];
  const pairs = Array.from(listing.stdout.matchAll(/(\d+) +(\d+)/g), (match) => match.map(Number));
  const tree = new Set([root]);
  for (const member of tree) {
    for (const [, child, parent] of pairs) if (child && parent === member) tree.add(child);
  }
  return [...tree].slice(1);
}

/** For a process that has ended: whatever it left running in its group. */
export function killGroup(leader: number): void {
  if (hasGroups) kill(-leader);
}

/** For a process that is running. Wrappers such as `timeout` move their children out of its group. */
export async function killTree(root: number): Promise<void> {
  if (hasGroups) {
    (await descendantsOf(root)).forEach(kill);
    killGroup(root);
  } else {
    await execa('taskkill', ['/pid', String(root), '/t', '/f'], { reject: false });
  }
}
