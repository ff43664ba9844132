// npm run map:check -- FILE [--json]: reads a Tiled map as the game does, and says what is wrong.
import { relative, resolve, sep } from 'node:path';
import { checkMap } from '../../src/systems/maps/checkMap';
import type { Mission } from '../../src/systems/tactics/mission';
import type { Board, Cell } from '../../src/systems/tactics/terrain/board';
import { describeProblem } from '../../src/ui/wording/mapProblems';
import { readFromDisk } from './readFromDisk';

interface Report {
  mission?: Mission;
  problems: string[];
}

async function reportOn(path: string): Promise<Report> {
  const { mission, problems } = await checkMap(path, readFromDisk);
  return { mission, problems: problems.map(describeProblem) };
}

function rowsOf({ width, height, cells }: Board): Cell[][] {
  return Array.from({ length: height }, (_, y) => cells.slice(y * width, (y + 1) * width));
}

function asJson({ mission, problems }: Report): object {
  if (!mission) return { problems };
  const { board, name, region, waves } = mission;
  return {
    name,
    region,
    nights: waves.length,
    width: board.width,
    height: board.height,
    heights: rowsOf(board).map((row) => row.map(({ level }) => level)),
    playable: problems.length === 0,
    problems,
  };
}

function asText({ mission, problems }: Report): string {
  const listed = problems.map((problem) => `- ${problem}`);
  if (!mission) return ['The map could not be read.', ...listed].join('\n');
  const { board, name, region, waves } = mission;
  const sign = ({ ground, level }: Cell): string => (ground === 'water' ? '~' : level.toString(16));
  return [
    `${name}: ${board.width}×${board.height} cells, region ${region}, nights ${waves.length}`,
    ...rowsOf(board).map((row) => row.map(sign).join('')),
    problems.length === 0 ? 'It can be played.' : 'It cannot be played yet.',
    ...listed,
  ].join('\n');
}

const words = process.argv.slice(2);
const [file, ...others] = words.filter((word) => word !== '--json');
// npm runs scripts from the project's root, and a path is meant from where it was typed.
process.chdir(process.env.INIT_CWD ?? '.');
const shortest = (path: string): string => {
  const near = relative('.', path);
  return (near && !near.startsWith('..') ? near : resolve(path)).replaceAll(sep, '/');
};
const report: Report =
  file && others.length === 0 && !file.startsWith('--')
    ? await reportOn(shortest(file))
    : { problems: ['Name one map: npm run map:check -- FILE [--json]'] };
console.log(words.includes('--json') ? JSON.stringify(asJson(report)) : asText(report));
process.exitCode = report.mission ? 0 : 1;
