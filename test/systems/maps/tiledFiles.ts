import { readFileSync } from 'node:fs';
import { checkMap, type MapReport } from '../../../src/systems/maps/checkMap';
import { describeProblem } from '../../../src/ui/wording/mapProblems';

export type Files = Record<string, string>;

/** Checks the first of some files. */
export function checkCodes(files: Files): Promise<MapReport> {
  const texts = new Map(Object.entries(files));
  return checkMap(Object.keys(files)[0], async (file) => texts.get(file));
}

/** The same, with its problems as a map's maker reads them. */
export async function check(files: Files) {
  const { mission, problems } = await checkCodes(files);
  return { mission, problems: problems.map(describeProblem) };
}

export function builtIn(file: string): string {
  return readFileSync(`public/assets/maps/${file}`, 'utf8');
}

export const GRASS = 1;
const WIDTH = 7;
const HEIGHT = 4;
export const level = (height: number): number => 6 + height * 5;

/** Rows of levels, with ~ for water. The keep stands on the plateau. */
export const ISLE = ['2221100', '2221100', '222110~', '11110~~'];
export const groundOf = (rows: string[]): number[] =>
  [...rows.join('')].map((sign) => (sign === '~' ? 0 : GRASS));
export const heightsOf = (rows: string[]): number[] =>
  [...rows.join('')].map((sign) => (sign === '~' ? 0 : level(Number(sign))));

export function bytesOf(gids: number[]): Buffer {
  return Buffer.from(Uint32Array.from(gids).buffer);
}

export const csv = (gids: number[]): string => `<data encoding="csv">\n${gids.join()}\n</data>`;

export function point(kind: string, x: number, y: number, more = ''): string {
  return `<object type="${kind}" x="${x * 32 + 16}" y="${y * 32 + 16}" ${more}><point/></object>`;
}

export const CAST = point('keep', 1, 1) + point('knight', 3, 1) + point('landing', 6, 0);

export function properties(values: Record<string, string | number>): string {
  const list = Object.entries(values).map(
    ([name, value]) => `<property name="${name}">${value}</property>`,
  );
  return `<properties>${list.join('')}</properties>`;
}

interface TmxParts {
  rows?: string[];
  attributes?: Record<string, string | number>;
  head?: string;
  ground?: string;
  height?: string;
  objects?: string;
  wrap?: (layers: string) => string;
}

/** A small playable map, with any part replaced. */
export function tmx({ rows = ISLE, ...parts }: TmxParts = {}): string {
  const attributes = Object.entries({
    orientation: 'orthogonal',
    width: rows[0].length,
    height: rows.length,
    tilewidth: 32,
    tileheight: 32,
    ...parts.attributes,
  }).map(([name, value]) => `${name}="${value}"`);
  const layers = `<layer name="ground">${parts.ground ?? csv(groundOf(rows))}</layer>
<layer name="height">${parts.height ?? csv(heightsOf(rows))}</layer>
<objectgroup name="things">${parts.objects ?? CAST}</objectgroup>`;
  return `<?xml version="1.0" encoding="UTF-8"?>
<map ${attributes.join(' ')}>
<tileset firstgid="1" source="ground.tsj"/><tileset firstgid="6" source="height.tsj"/>
${parts.head ?? ''}${parts.wrap?.(layers) ?? layers}</map>`;
}

/** The same map in JSON. */
export function tmj(encode: (gids: number[]) => object = (data) => ({ data }), more = {}): string {
  const at = (type: string, x: number, y: number) => ({ type, x: x * 32 + 16, y: y * 32 + 16 });
  return JSON.stringify({
    orientation: 'orthogonal',
    width: WIDTH,
    height: HEIGHT,
    tilewidth: 32,
    tileheight: 32,
    tilesets: [
      { firstgid: 1, source: 'ground.tsj' },
      { firstgid: 6, source: 'height.tsj' },
    ],
    layers: [
      { type: 'tilelayer', name: 'ground', ...encode(groundOf(ISLE)) },
      { type: 'tilelayer', name: 'height', ...encode(heightsOf(ISLE)) },
      { type: 'objectgroup', objects: [at('keep', 1, 1), at('knight', 3, 1), at('landing', 6, 0)] },
    ],
    ...more,
  });
}

export function drawn({ mission }: Pick<MapReport, 'mission'>): string[] {
  const { width = 1, cells = [] } = mission?.board ?? {};
  const signs = cells.map((cell) => (cell.ground === 'water' ? '~' : cell.level)).join('');
  return signs.match(new RegExp(`.{${width}}`, 'g')) ?? [];
}
