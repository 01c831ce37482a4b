// Links, pictures, presenting and the list of shortcuts.
import { count, number } from './format';

export const share = {
  hasProgram:
    'It also holds your program, for anyone with the link to read. Close My code to leave that out.',
  title: 'Share',
  about: 'The link holds the input and this very moment of the search. No server sees or keeps it.',
  link: 'Link',
  embed: 'For a blog: only the board and its controls',
  asPresentation: 'Open it as a presentation',
  isLocal:
    'This address works on this machine alone. Others can paste the link into the input box of their own Statewave, or you can give a public address below.',
  base: 'Public address of Statewave, for links',
  badBase: 'An address begins with https:// or http://.',
  isLong: (characters: number) =>
    `This link has ${count(characters, 'character')}, and some chat programs cut long ones short.`,
  tooLarge: 'This input is too large for a link. Send it as a file instead.',
  openFull: 'Open in Statewave',
  notOpened: 'The link was not opened',
};

export const exporting = {
  title: 'Export',
  png: 'Picture (PNG)',
  pngAbout: 'The view as it is now, with its legend.',
  gif: 'Animation (GIF)',
  gifAbout: 'The whole search, and then the route.',
  waiting: 'The animation can be made once the search has ended.',
  progress: (frame: number, frames: number) => `Frame ${number(frame)} of ${number(frames)}`,
};

export const presentation = {
  start: 'Present',
  end: 'End the presentation',
  pace: 'Advance by',
  paces: { layers: 'Layers', steps: 'Single steps' },
};

export const shortcuts = {
  title: 'Keyboard shortcuts',
  space: 'Space',
  actions: {
    playPause: 'Play or pause',
    nextLayer: 'Next layer, move or single step',
    previousLayer: 'Previous layer, move or single step',
    firstLayer: 'First layer',
    lastLayer: 'Last layer',
    faster: 'Faster',
    slower: 'Slower',
    nextCase: 'Next case',
    previousCase: 'Previous case',
    zoomIn: 'Zoom in on a large board or the map',
    zoomOut: 'Zoom out',
    fit: 'Show all of it',
    nextView: 'Board, floors or map',
    undo: "Undo a move, a stroke or a grid's setting",
    find: 'Find a problem',
    present: 'Begin or end a presentation',
    close: 'Close the tool, clear the selection or end the presentation',
    help: 'This list',
  },
  onBoard: 'On the board',
};
