const RISING = [
  [1, 0],
  [0, 1],
  [-1, 0],
  [0, -1],
];
/** Which way the viewer lies across the grid, after each number of quarter turns. */
const TOWARD_VIEWER = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
];

function surfaceAt({ width, height, cells }, x, y) {
  const [column, row] = [Math.round(x), Math.round(y)];
  const cell =
    column >= 0 && row >= 0 && column < width && row < height
      ? cells[row * width + column]
      : undefined;
  if (!cell || cell.ground === 'water') return -1;
  const [dx, dy] = RISING[cell.ramp] ?? [0, 0];
  return cell.height + dx * (x - column) + dy * (y - row);
}

/**
 * The land cells whose middles can be seen, found by marching a ray toward the viewer: a method that
 * shares nothing with the game's picking. One diagonal cell is 64 px on the screen, and a level 39.
 */
export function seenCells(board, turn) {
  const [dx, dy] = TOWARD_VIEWER[turn];
  return board.cells.flatMap((cell, index) => {
    const [x, y] = [index % board.width, Math.floor(index / board.width)];
    if (cell.ground === 'water') return [];
    for (let along = 0.02; along < 6; along += 0.02) {
      // The ray runs over cells' corners, so it is tried a hair to either side.
      for (const aside of [-0.03, 0.03]) {
        const ground = surfaceAt(board, x + dx * (along + aside), y + dy * (along - aside));
        if (ground > cell.height + (along * 64) / 39 + 0.05 - Math.min(along, 0.1) * 1.5) return [];
      }
    }
    return { x, y };
  });
}
