// Undo and the editing keys. They are a quarter of the editor's weight, and an example needs neither.
import { history, historyKeymap, standardKeymap } from '@codemirror/commands';
import { keymap } from '@codemirror/view';

export const editingKeys = [
  history({ minDepth: 20 }),
  keymap.of([...standardKeymap, ...historyKeymap]),
];
