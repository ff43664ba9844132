import { clamp } from '../../systems/core/numbers';
import { nearestFirst, samePoint, type Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import { markedCells } from '../../systems/tactics/combat/marks';
import { enemyStats } from '../../systems/tactics/effects/stats';
import { standingHeroes } from '../../systems/tactics/lookup';
import { rangeBetween } from '../../systems/tactics/terrain/range';
import type { Enemy, Hero } from '../../systems/tactics/units';
import { isBuilding } from '../../systems/tactics/victim';
import { objectiveTargets } from './aimTargets';
import { LEAST_ZOOM, type BoardCamera } from './BoardCamera';
import { targetsOf } from './heroOptions';
import { CELL_WIDTH } from './Projection';
import { cellSubject, thingSubject, type Subject } from './subjects';
import type { Loss, TurnCost } from './turnCost';

// Chooses what the camera shows, the most important first, for as long as it fits.

/** In CSS pixels: how far a loss or a target, and all else, may shrink the cells, and how near the view may go. */
interface CellSizes {
  readonly loss: number;
  readonly setting: number;
  readonly nearest: number;
}

const OPEN_FIELD: CellSizes = { loss: 56, setting: 70, nearest: 44 };
/** A crowd is shown close, as its figures hide each other. What that leaves out has its markers. */
const MELEE: CellSizes = { loss: 78, setting: 96, nearest: 108 };
/** In a scrum even a friend's loss further off is left to the cost strip. */
const SCRUM: CellSizes = { loss: 104, setting: 112, nearest: 120 };
/** So many other fighters, within so many cells of one spot, are a crowd, or a scrum. */
const CROWD = { fighters: 3, scrum: 6, range: 2 };
/** The clear height, in CSS pixels, that those two need. With less, a crowd's labels would be pushed under the HUD. */
const CLOSE_UP = { height: 360, leastShare: 0.6 };
/** On a large screen all but the fight may take no more than this share off the nearest zoom. */
const WIDEST_SHARE = 0.7;
/** Cells of ground around a hero that are worth showing, for it to walk to. */
const ELBOW_ROOM = 2;
/** The hero's own fight may shrink the cells the most. */
const FIGHT_ZOOM = 44 / CELL_WIDTH;

/** Fitting each subject costs as much as all before it, and a map may put hundreds ashore. */
const MOST_TRIED = 24;

/** The subjects of one view, which takes more only while they all fit. */
class Framing {
  constructor(
    private readonly camera: BoardCamera,
    private readonly subjects: Subject[],
    private readonly sizes = OPEN_FIELD,
  ) {}

  /** Takes all of these or none, and says which. */
  add(more: readonly Subject[], leastZoom: number): boolean {
    const { camera, subjects } = this;
    const fits =
      camera.zoomToFit([...subjects, ...more]) >= Math.min(leastZoom, camera.zoomToFit(subjects));
    if (fits) subjects.push(...more);
    return fits;
  }

  addIfRoom(more: readonly Subject[], sort: 'loss' | 'setting' = 'setting'): void {
    const least = Math.max(this.sizes[sort] / CELL_WIDTH, this.nearestZoom * WIDEST_SHARE);
    this.add(more, Math.min(least, this.nearestZoom));
  }

  show(): void {
    const zoom = Math.min(this.nearestZoom, this.camera.zoomToFit(this.subjects));
    this.camera.frame(this.subjects, zoom, Math.min(zoom, FIGHT_ZOOM));
  }

  private get nearestZoom(): number {
    return Math.max(this.sizes.nearest / CELL_WIDTH, this.camera.framingZoom);
  }
}

function subjectsOfLoss({ victim, at, strikers }: Loss): Subject[] {
  return [
    isBuilding(victim) ? cellSubject(at) : thingSubject(victim),
    ...strikers.map(thingSubject),
  ];
}

/** The crowd round the first of these spots that has one. */
function crowdAround(
  spots: readonly Point[],
  fighters: readonly (Hero | Enemy)[],
): (Hero | Enemy)[] {
  const crowds = spots.map((spot) =>
    fighters.filter((fighter) => rangeBetween(fighter, spot) <= CROWD.range),
  );
  return crowds.find(({ length }) => length >= CROWD.fighters) ?? [];
}

function sizesFor({ hud }: BoardCamera, crowd: number): CellSizes {
  if (crowd === 0) return OPEN_FIELD;
  const { loss, setting, nearest } = crowd >= CROWD.scrum ? SCRUM : MELEE;
  const share = clamp(hud.clear.height / CLOSE_UP.height, CLOSE_UP.leastShare, 1);
  return { loss: loss * share, setting: setting * share, nearest: nearest * share };
}

/** Shows a hero that is to be given orders, with its nearest target and whatever threatens it. */
export function frameFight(camera: BoardCamera, battle: Battle, hero: Hero, cost: TurnCost): void {
  const targets = nearestFirst(targetsOf(battle, hero), hero);
  const enemies = nearestFirst(battle.enemies, hero);
  const threats = enemies.filter((enemy) =>
    markedCells(battle, enemy).some((cell) => samePoint(cell, hero)),
  );
  const friends = standingHeroes(battle).filter(({ id }) => id !== hero.id);
  const crowd = camera.isZoomChosen
    ? []
    : crowdAround([hero, ...targets.slice(0, 1)], [...enemies, ...friends]);
  const framing = new Framing(camera, [thingSubject(hero)], sizesFor(camera, crowd.length));
  const addOneOf = (some: readonly Enemy[], leastZoom: number): boolean =>
    some.some((enemy) => framing.add([thingSubject(enemy)], leastZoom));

  const shown = [
    addOneOf(targets, FIGHT_ZOOM),
    ...threats.map((one) => addOneOf([one], FIGHT_ZOOM)),
  ];
  // Small cells are better than a night with no enemy in sight.
  if (!shown.includes(true) && !addOneOf(enemies, FIGHT_ZOOM)) addOneOf(enemies, LEAST_ZOOM);
  // A boss is too big to fit where the rest of its crowd does, and matters too much to leave half out.
  const bosses = enemies.filter((enemy) => enemyStats(battle, enemy).boss);
  addOneOf(
    bosses.filter((boss) => crowd.length === 0 || crowd.includes(boss)),
    OPEN_FIELD.loss / CELL_WIDTH,
  );
  for (const fighter of crowd) framing.addIfRoom([thingSubject(fighter)], 'loss');
  for (const loss of cost.losses.slice(0, MOST_TRIED))
    framing.addIfRoom(subjectsOfLoss(loss), 'loss');
  for (const target of targets) framing.addIfRoom([thingSubject(target)], 'loss');
  const room = CELL_WIDTH * ELBOW_ROOM;
  framing.addIfRoom([{ place: hero, aside: room * 0.7, above: room / 2, below: room / 2 }]);
  const others = [...enemies, ...friends, ...objectiveTargets(battle)];
  for (const other of nearestFirst(others, hero).slice(0, MOST_TRIED))
    framing.addIfRoom([thingSubject(other)]);
  framing.show();
}

/** Shows a hero carrying out an order that the player has only to watch, and the fighters round where it lands. */
export function frameOrder(camera: BoardCamera, battle: Battle, hero: Hero, at: Point): void {
  const framing = new Framing(camera, [cellSubject(at)], MELEE);
  framing.add([thingSubject(hero)], FIGHT_ZOOM);
  for (const enemy of battle.enemies)
    if (rangeBetween(enemy, at) <= CROWD.range) framing.addIfRoom([thingSubject(enemy)], 'loss');
  framing.show();
}

/** Shows the gravest of these losses with its strikers, and as many of the rest as fit. */
export function frameLosses(camera: BoardCamera, [gravest, ...rest]: readonly Loss[]): void {
  if (!gravest) return;
  // A melee that is being shown close stays so, if its blows fit.
  const nearest = Math.max(OPEN_FIELD.nearest, camera.zoom * CELL_WIDTH);
  const framing = new Framing(camera, subjectsOfLoss(gravest), { ...OPEN_FIELD, nearest });
  for (const loss of rest.slice(0, MOST_TRIED)) framing.add(subjectsOfLoss(loss), FIGHT_ZOOM);
  framing.show();
}

/** Shows the first of these, and as many of the rest as fit. */
export function frameSubjects(camera: BoardCamera, [first, ...rest]: readonly Subject[]): void {
  if (!first) return;
  const framing = new Framing(camera, [first]);
  for (const subject of rest.slice(0, MOST_TRIED)) framing.addIfRoom([subject]);
  framing.show();
}
