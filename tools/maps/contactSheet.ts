// npm run islands:sheet [-- SEED]: charts of 24 generated islands, as out/islands.png.
import { mkdir } from 'node:fs/promises';
import sharp from 'sharp';
import { generateIsland } from '../../src/systems/maps/island/generateIsland';
import { specOf } from '../../src/systems/maps/island/islandSpec';
import { chartOf } from '../../src/ui/chart/chartOf';
import { seedsFrom } from '../sim/seeds';

const [COLUMNS, ROWS] = [4, 6];
const [WIDTH, HEIGHT] = [480, 290];
const FILE = 'out/islands.png';

const charts = seedsFrom(process.argv[2] ?? '1', COLUMNS * ROWS).map((seed, index) => {
  const { viewBox, shapes } = chartOf(generateIsland(specOf(seed)));
  const [x, y] = [(index % COLUMNS) * WIDTH, Math.floor(index / COLUMNS) * HEIGHT];
  const polygons = shapes.map(({ points, fill }) => `<polygon points="${points}" fill="${fill}"/>`);
  return `<svg x="${x}" y="${y}" width="${WIDTH}" height="${HEIGHT}" viewBox="${viewBox}">${polygons.join('')}</svg>`;
});
const sheet = `<svg width="${COLUMNS * WIDTH}" height="${ROWS * HEIGHT}">${charts.join('')}</svg>`;
await mkdir('out', { recursive: true });
await sharp(Buffer.from(sheet)).flatten({ background: '#2a8fd8' }).toFile(FILE);
console.log(FILE);
