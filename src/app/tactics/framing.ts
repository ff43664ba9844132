import { distanceBetween, samePoint, type Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import { markedCells } from '../../systems/tactics/combat/marks';
import { standingHeroes } from '../../systems/tactics/lookup';
import type { Enemy, Hero } from '../../systems/tactics/units';
import { isBuilding } from '../../systems/tactics/victim';
import { objectiveTargets } from './aimTargets';
import { LEAST_ZOOM, type BoardCamera } from './BoardCamera';
import { targetsOf } from './heroOptions';
import { CELL_WIDTH } from './Projection';
import { cellSubject, thingSubject, type Subject } from './subjects';
import type { Loss, TurnCost } from './turnCost';

// Chooses what the camera shows, the most important first, for as long as it fits.

/** How far each sort of subject may shrink the cells, in CSS pixels: the hero's own fight the most. */
const LEAST_CELL = { fight: 44, loss: 54, setting: 62 };
/** On a large screen all but the fight may take no more than this share off the nearest zoom. */
const WIDEST_SHARE = 0.7;
/** Cells of ground around a hero that are worth showing, for it to walk to. */
const ELBOW_ROOM = 2;
const FIGHT_ZOOM = LEAST_CELL.fight / CELL_WIDTH;

/** The subjects of one view, which takes more only while they all fit. */
class Framing {
  constructor(
    private readonly camera: BoardCamera,
    private readonly subjects: Subject[],
  ) {}

  /** Takes all of these or none, and says which. */
  add(more: readonly Subject[], leastZoom: number): boolean {
    const { camera, subjects } = this;
    const fits =
      camera.zoomToFit([...subjects, ...more]) >= Math.min(leastZoom, camera.zoomToFit(subjects));
    if (fits) subjects.push(...more);
    return fits;
  }

  addIfRoom(more: readonly Subject[], leastCell = LEAST_CELL.setting): void {
    const least = Math.max(leastCell / CELL_WIDTH, this.nearestZoom * WIDEST_SHARE);
    this.add(more, Math.min(least, this.nearestZoom));
  }

  show(): void {
    const zoom = Math.min(this.nearestZoom, this.camera.zoomToFit(this.subjects));
    this.camera.frame(this.subjects, zoom, Math.min(zoom, FIGHT_ZOOM));
  }

  private get nearestZoom(): number {
    return Math.max(FIGHT_ZOOM, this.camera.framingZoom);
  }
}

function subjectsOfLoss({ victim, at, strikers }: Loss): Subject[] {
  return [
    isBuilding(victim) ? cellSubject(at) : thingSubject(victim),
    ...strikers.map(thingSubject),
  ];
}

export function nearestFirst<Each extends Point>(things: readonly Each[], to: Point): Each[] {
  return [...things].sort((a, b) => distanceBetween(a, to) - distanceBetween(b, to));
}

/** Shows a hero that is to be given orders, with its nearest target and whatever threatens it. */
export function frameFight(camera: BoardCamera, battle: Battle, hero: Hero, cost: TurnCost): void {
  const framing = new Framing(camera, [thingSubject(hero)]);
  const targets = nearestFirst(targetsOf(battle, hero), hero);
  const enemies = nearestFirst(battle.enemies, hero);
  const threats = enemies.filter((enemy) =>
    markedCells(battle, enemy).some((cell) => samePoint(cell, hero)),
  );
  const addOneOf = (some: readonly Enemy[], leastZoom: number): boolean =>
    some.some((enemy) => framing.add([thingSubject(enemy)], leastZoom));

  const shown = [
    addOneOf(targets, FIGHT_ZOOM),
    ...threats.map((one) => addOneOf([one], FIGHT_ZOOM)),
  ];
  // Small cells are better than a night with no enemy in sight.
  if (!shown.includes(true) && !addOneOf(enemies, FIGHT_ZOOM)) addOneOf(enemies, LEAST_ZOOM);
  for (const loss of cost.losses) framing.addIfRoom(subjectsOfLoss(loss), LEAST_CELL.loss);
  for (const target of targets) framing.addIfRoom([thingSubject(target)], LEAST_CELL.loss);
  const room = CELL_WIDTH * ELBOW_ROOM;
  framing.addIfRoom([{ place: hero, aside: room * 0.7, above: room / 2, below: room / 2 }]);
  const others = [...enemies, ...standingHeroes(battle), ...objectiveTargets(battle)];
  for (const other of nearestFirst(others, hero)) framing.addIfRoom([thingSubject(other)]);
  framing.show();
}

/** Shows the gravest of these losses with its strikers, and as many of the rest as fit. */
export function frameLosses(camera: BoardCamera, [gravest, ...rest]: readonly Loss[]): void {
  if (!gravest) return;
  const framing = new Framing(camera, subjectsOfLoss(gravest));
  for (const loss of rest) framing.add(subjectsOfLoss(loss), FIGHT_ZOOM);
  framing.show();
}

/** Shows the first of these, and as many of the rest as fit. */
export function frameSubjects(camera: BoardCamera, [first, ...rest]: readonly Subject[]): void {
  if (!first) return;
  const framing = new Framing(camera, [first]);
  for (const subject of rest) framing.addIfRoom([subject]);
  framing.show();
}
