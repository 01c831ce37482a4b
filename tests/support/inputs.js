// Judge input that several suites use.
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

export const casePath = (name) => fileURLToPath(new URL(`../cases/${name}`, import.meta.url));
export const caseText = (name) => readFileSync(casePath(name), 'utf8');

/** One case, of 18 steps and 45 states. */
export const warehouseSample = caseText('warehouse/sample.in');
/** Three cases: 4 steps, 6 steps, and no way. */
export const snakeSample = caseText('snake/sample.in');
/** 62 million states, and no way. */
export const hugeWarehouse = caseText('warehouse/exhaust-62m.in');

/** The smallest Snake case, of one step. */
export const oneStep = '1 4\n@123\n';
/** A Warehouse case whose line 3 has a bad mark in column 2. */
export const badHeight = '3 1 1\n2..\n.5.\n..E\n';
export const notUtf8 = Buffer.from(`\ufeff${oneStep}`, 'utf16le');
export const sixteenMegabytes = 16 * 2 ** 20;

/** A snake between a wall and its own neck. It goes up, then three times left to the apple. */
export const twoRows = '2 5\n@....\n.321#\n';
/** Toppled to the right, the only crate would hit the exit. Toppled down, it leads nowhere. */
export const deadEnd = '3 1 1\n2.E\n...\n...\n';
/** Solved in 3 steps by toppling right, and lost by toppling down. */
export const oneBridge = '4 1 1\n2..E\n....\n....\n....\n';
/** An Escape along a corridor, past both keys and then both doors, in 5 steps. */
export const twoKeys = '2 6 9\n@abAB^\n******\n';
