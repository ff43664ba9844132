// tsx tools/maps/checkSamples.ts FOLDER: each map under it must be read, or refused by its orientation.
import { readdirSync, readFileSync } from 'node:fs';
import { checkMap } from '../../src/systems/maps/checkMap';
import { describeProblem } from '../../src/ui/wording/mapProblems';
import { readFromDisk } from './readFromDisk';

const [folder = '.'] = process.argv.slice(2);
const tally = { read: 0, refused: 0, failed: 0 };
for (const name of readdirSync(folder, { recursive: true, encoding: 'utf8' })) {
  if (!/\.(tmx|tmj|json)$/.test(name)) continue;
  const file = `${folder}/${name}`;
  const orientation = /orientation"?\s*[=:]\s*"(\w+)"/.exec(readFileSync(file, 'utf8'))?.[1];
  if (!orientation) continue;
  const { mission, problems } = await checkMap(file, readFromDisk);
  const canPlay = orientation === 'orthogonal' || orientation === 'isometric';
  const isRefusedByName = problems.some(
    (problem) => problem.code === 'badOrientation' && problem.value === orientation,
  );
  if (canPlay && mission) tally.read++;
  else if (!canPlay && !mission && isRefusedByName) tally.refused++;
  else {
    tally.failed++;
    console.error([name, ...problems.map(describeProblem)].join('\n  '));
  }
}
console.log(`${tally.read} read, ${tally.refused} refused by orientation, ${tally.failed} failed.`);
if (tally.failed > 0 || tally.read === 0) process.exitCode = 1;
