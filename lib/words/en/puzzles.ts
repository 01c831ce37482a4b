/** The ladder of problems, by what a state is. */
export const rungs = {
  cell: 'A state is a cell',
  'cell-and-more': 'A cell and one more thing',
  configuration: 'A whole configuration',
};
