import { transfer } from 'comlink';

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return typeof value === 'object' && value ? Object.values(value).flatMap(buffersIn) : [];
}

/** Moves a result's arrays to the page, which to copy them would hold up. The worker loses them. */
export const handedOver = <Result extends object>(result: Result): Result =>
  transfer(result, [...new Set(buffersIn(result))]);
