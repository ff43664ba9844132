import { keysOf } from '../core/lists';
import { ENEMIES } from '../tactics/content/enemies';
import type { Mission } from '../tactics/mission';
import { contains, neighboursOf } from '../tactics/terrain/board';
import { atArmsLength } from '../tactics/terrain/range';
import { ADD, cellsOf } from './checkLayout';
import type { Problems } from './Problems';
import { among, type Thing } from './readThings';
import { isOnLand, waysOver } from './waysOver';
import { anyOf } from './wording';

const NEEDS = {
  hold: [],
  protect: ['beacon'],
  bell: ['bell', 'boat'],
  nests: ['nest'],
  boss: [],
} as const;

const BOSSES = keysOf(ENEMIES).filter((kind) => ENEMIES[kind].boss);
const MAKE_A_WAY = 'Make a way over land, with steps of one level or ramps.';

/** A map must hold what its aim is about, where heroes can get at it. */
export function checkAim(mission: Mission, things: readonly Thing[], problems: Problems): void {
  const { aim, waves } = mission;
  for (const kind of NEEDS[aim]) {
    if (among(things, [kind]).length === 0)
      problems.add(`The map’s aim is ${aim}, but it has no ${kind}. ${ADD} ${kind}.`);
  }
  if (aim !== 'hold' && waves.length === 0)
    problems.add(`The map’s aim is ${aim}, but no night falls. Give it waves, or the aim hold.`);
  else if (aim === 'boss' && !waves.at(-1)?.some(({ kind }) => ENEMIES[kind].boss))
    problems.add(`The map’s aim is boss, but its last night has none. Add ${anyOf(BOSSES)} to it.`);

  // The art of two would not fit in a phone's memory.
  const bosses = BOSSES.filter((boss) => waves.flat().some(({ kind }) => kind === boss));
  if (bosses.length > 1)
    problems.add(`The map’s waves have more than one kind of boss. Keep ${anyOf(bosses)}.`);

  if (aim === 'bell') checkBells(mission, things, problems);
  else {
    for (const { label } of among(things, NEEDS.bell))
      problems.add(`${label} is of no use. Remove it, or set the map property “aim” to bell.`);
  }
  if (aim === 'bell' || aim === 'nests') checkHeroesWays(mission, things, problems);
}

function checkBells({ board }: Mission, things: readonly Thing[], problems: Problems): void {
  const [boat, ...otherBoats] = among(things, ['boat']);
  for (const { label } of otherBoats) problems.add(`${label} is a second boat. Remove it.`);
  if (!boat || !contains(board, boat) || isOnLand(board, boat)) return;
  const shore = neighboursOf(board, boat).filter(
    (cell) => isOnLand(board, cell) && atArmsLength(board, cell, boat),
  );
  if (shore.length === 0) {
    problems.add(`${boat.label} is out of reach. Move it beside land at most a level above it.`);
    return;
  }
  const leadsToBoat = waysOver(board, shore);
  for (const bell of among(things, ['bell'])) {
    if (isOnLand(board, bell) && !leadsToBoat(bell))
      problems.add(`${bell.label} has no way to the boat. ${MAKE_A_WAY}`);
  }
}

/** Trees and rocks do not count, as workers can clear them. */
function checkHeroesWays(mission: Mission, things: readonly Thing[], problems: Problems): void {
  const { board, aim } = mission;
  const keep = among(things, ['keep']).flatMap(cellsOf);
  if (!keep.some((cell) => isOnLand(board, cell))) return;
  const leadsToKeep = waysOver(board, keep);
  for (const thing of among(things, [aim === 'bell' ? 'bell' : 'nest'])) {
    if (isOnLand(board, thing) && !leadsToKeep(thing))
      problems.add(`${thing.label} cannot be reached from the keep. ${MAKE_A_WAY}`);
  }
}
