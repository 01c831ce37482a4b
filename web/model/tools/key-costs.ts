// What a visited set would take, stored in each of the usual ways by 64-bit GNU C++.
import type { KeyView } from '../../../lib/engine';

export type Storage = 'intArray' | 'bitset' | 'hashSet' | 'stringSet';

export const bitsOf = ({ fields }: KeyView): number =>
  fields.reduce((bits, { parts, bitsPerPart }) => bits + parts.length * bitsPerPart, 0);

/** glibc adds 8 bytes to an allocation and rounds it up to 16, at least 32. */
const allocated = (bytes: number): number => Math.max(32, Math.ceil((bytes + 8) / 16) * 16);

export function storageBytes(key: KeyView, states: number, cells: number): Record<Storage, number> {
  const pointer = 8;
  const keyBytes = Math.ceil(bitsOf(key) / 64) * 8;
  // A tree node is 32 bytes and so is a string, which holds up to 15 characters itself.
  const stringBytes = allocated(32 + 32) + (cells > 15 ? allocated(cells + 1) : 0);
  return {
    intArray: 4 * key.possibleKeys,
    bitset: Math.ceil(key.possibleKeys / 8),
    // A node with a link to the next, and a bucket that points to it.
    hashSet: states * (allocated(pointer + keyBytes) + pointer),
    stringSet: states * stringBytes,
  };
}
