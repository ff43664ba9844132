import { ENEMY_KINDS } from '../catalog/enemies';
import { baseEnemyStats } from '../tactics/effects/stats';
import type { Mission } from '../tactics/mission';
import { contains, neighboursOf } from '../tactics/terrain/board';
import { atArmsLength } from '../tactics/terrain/range';
import { cellsOf } from './checkLayout';
import type { Problems } from './Problems';
import { among, type PlacedObject } from './readObjects';
import { isOnLand, waysOver } from './waysOver';

const NEEDS = {
  hold: [],
  protect: ['beacon'],
  bell: ['bell', 'boat'],
  nests: ['nest'],
  boss: [],
} as const;

const BOSSES = ENEMY_KINDS.filter((kind) => baseEnemyStats(kind).boss);

/** A map must hold what its aim is about, where heroes can get at it. */
export function checkAim(
  mission: Mission,
  things: readonly PlacedObject[],
  problems: Problems,
): void {
  const { aim, waves } = mission;
  for (const kind of NEEDS[aim]) {
    if (among(things, [kind]).length === 0) problems.add({ code: 'aimNeedsObject', aim, kind });
  }
  if (aim !== 'hold' && waves.length === 0) problems.add({ code: 'aimNeedsNight', aim });
  else if (aim === 'boss' && !waves.at(-1)?.some(({ kind }) => baseEnemyStats(kind).boss))
    problems.add({ code: 'aimNeedsBoss', allowed: BOSSES });

  // The art of two would not fit in a phone's memory.
  const bosses = BOSSES.filter((boss) => waves.flat().some(({ kind }) => kind === boss));
  if (bosses.length > 1) problems.add({ code: 'severalBosses', bosses });

  if (aim === 'bell') checkBells(mission, things, problems);
  else {
    for (const { place } of among(things, NEEDS.bell))
      problems.add({ code: 'needsBellAim', ...place });
  }
  if (aim === 'bell' || aim === 'nests') checkHeroesWays(mission, things, problems);
}

function checkBells({ board }: Mission, things: readonly PlacedObject[], problems: Problems): void {
  const [boat, ...otherBoats] = among(things, ['boat']);
  for (const { place } of otherBoats) problems.add({ code: 'secondBoat', ...place });
  if (!boat || !contains(board, boat) || isOnLand(board, boat)) return;
  const shore = neighboursOf(board, boat).filter(
    (cell) => isOnLand(board, cell) && atArmsLength(board, cell, boat),
  );
  if (shore.length === 0) {
    problems.add({ code: 'boatOutOfReach', ...boat.place });
    return;
  }
  const leadsToBoat = waysOver(board, shore);
  for (const bell of among(things, ['bell'])) {
    if (isOnLand(board, bell) && !leadsToBoat(bell))
      problems.add({ code: 'noWayToBoat', ...bell.place });
  }
}

/** Trees and rocks do not count, as workers can clear them. */
function checkHeroesWays(
  mission: Mission,
  things: readonly PlacedObject[],
  problems: Problems,
): void {
  const { board, aim } = mission;
  const keep = among(things, ['keep']).flatMap(cellsOf);
  if (!keep.some((cell) => isOnLand(board, cell))) return;
  const leadsToKeep = waysOver(board, keep);
  for (const thing of among(things, [aim === 'bell' ? 'bell' : 'nest'])) {
    if (isOnLand(board, thing) && !leadsToKeep(thing))
      problems.add({ code: 'noWayFromKeep', ...thing.place });
  }
}
