// What the sandboxed frame is told.

/** All that a worker in it ever gets from outside. */
export interface Outfit {
  files: Record<string, Blob>;
  port: MessagePort;
}

/** Ends the worker with this number, or starts it. */
export interface Order {
  id: number;
  start?: { script: string; outfit: Outfit };
}
