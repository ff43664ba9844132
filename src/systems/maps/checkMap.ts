import { HERO_KINDS } from '../catalog/heroes';
import { keysOf } from '../core/lists';
import type { Point } from '../core/point';
import { BUILDING_KINDS } from '../tactics/content/buildings';
import { DEPOSITS, PLACED_SALVAGE } from '../tactics/content/resources';
import type { Mission, Placed } from '../tactics/mission';
import { checkAim } from './checkAim';
import { checkCast, checkRoom, checkWaysIn } from './checkLayout';
import type { Problem } from './problemCodes';
import { Problems } from './Problems';
import { readBoard } from './readBoard';
import { among, LANDINGS, readObjects } from './readObjects';
import { readSettings } from './readSettings';
import type { ReadText } from './tiled/LinkedFiles';
import { loadMap } from './tiled/loadMap';

export interface MapReport {
  readonly problems: readonly Problem[];
  /** What was read, if the land could be. It can be played only when there are no problems. */
  readonly mission?: Mission;
  /** The cell of Tiled's that is the first of the mission's board. */
  readonly origin?: Point;
}

function placed<Kind>({ kind, x, y }: Placed<Kind>): Placed<Kind> {
  return { kind, x, y };
}

/** Reads a Tiled map as far as it can be read, and says everything that is wrong with it. */
export async function checkMap(file: string, readText: ReadText): Promise<MapReport> {
  const problems = new Problems(file);
  const loaded = await problems.attempt(() => loadMap(file, readText, problems));
  if (!loaded) return { problems: problems.all };

  const terrain = await problems.attempt(() => readBoard(loaded, problems));
  const things = readObjects(loaded.objects, terrain?.origin ?? { x: 0, y: 0 }, problems);
  const landings = among(things, LANDINGS).map(({ kind, x, y, name }) => ({
    x,
    y,
    name,
    ...(kind === 'nest' && { nest: true }),
  }));
  const [boat] = among(things, ['boat']);
  if (loaded.areClassesKnown) checkCast(things, problems);
  const { properties } = loaded.map;
  const settings = readSettings({ file, properties }, landings, problems);
  if (!terrain) return { problems: problems.all };

  const mission: Mission = {
    ...settings,
    board: terrain.board,
    buildings: among(things, BUILDING_KINDS).map((building) => ({
      ...placed(building),
      facing: building.facing,
    })),
    heroes: among(things, HERO_KINDS).map(placed),
    workers: among(things, ['worker']).map(({ x, y }) => ({ x, y })),
    deposits: among(things, keysOf(DEPOSITS)).map(placed),
    salvage: among(things, PLACED_SALVAGE).map(placed),
    landings,
    ...(boat && { boat: { x: boat.x, y: boat.y } }),
  };
  checkRoom(mission.board, things, problems);
  checkWaysIn(mission, things, problems);
  if (loaded.areClassesKnown) checkAim(mission, things, problems);
  return { problems: problems.all, mission, origin: terrain.origin };
}
