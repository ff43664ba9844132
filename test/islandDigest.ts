import { createHash } from 'node:crypto';
import { readRoute } from '../src/app/route';
import { openMission } from '../src/app/tactics/openMission';
import { dealWave } from '../src/systems/tactics/dealing/dealWave';
import { newDevice } from './app/device';

/** All that an island's address promises. What may be built there follows today's rules. */
export async function digestOfIslandAt(query) {
  const { mission } = (await openMission(newDevice().openTab(), readRoute(query))).setup;
  const laterWaves = [4, 9].map((night) =>
    dealWave(mission.endlessSeed, mission.version, night, mission.landings.length),
  );

  const placed = (things) => things.map(({ kind, x, y }) => [kind, x, y]);
  const promised = [
    [mission.name, mission.region, mission.aim, mission.stock.wood, mission.stock.stone],
    mission.board.cells.map(({ ground, level, ramp }) => [ground, level, ramp]),
    ...['buildings', 'heroes', 'workers', 'deposits', 'salvage', 'landings'].map((list) =>
      placed(mission[list]),
    ),
    [...mission.waves, ...laterWaves].map((wave) =>
      wave.map(({ kind, landing, round }) => [kind, landing, round]),
    ),
  ];
  return createHash('sha256').update(JSON.stringify(promised)).digest('hex').slice(0, 12);
}
