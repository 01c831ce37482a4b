export { bloxorz } from './bloxorz.js';
export { eight } from './eight.js';
export { escape } from './escape.js';
export { labyrinth } from './labyrinth.js';
export { holedox, snake } from './snakes.js';
export { warehouse } from './warehouse.js';
