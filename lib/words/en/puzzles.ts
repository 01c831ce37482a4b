/** The ladder of problems, by what a state is. */
export const rungs = {
  cell: 'A state is a cell',
  'many-starts': 'Many starts at once',
  deadline: 'A deadline on each cell',
  'cell-and-more': 'A cell and one more thing',
  weights: 'Moves of different costs',
  configuration: 'A whole configuration',
  numbers: 'A state is a number or two',
  graph: 'Any graph, given or implied',
};
