import { objectiveTargets } from '../../app/tactics/aimTargets';
import { lookOf } from '../../app/tactics/looks/index';
import { bodySubject, cellSubject, type Subject } from '../../app/tactics/subjects';
import { isUnit, placeOf, type Thing } from '../../app/tactics/things';
import type { IconName } from '../../platform/art/generated/icons';
import type { Point } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import { baseEnemyStats } from '../../systems/tactics/effects/stats';
import { findsOf } from '../../systems/tactics/finds';
import { hordeOf, isBeacon, nestsOf, waveTonight } from '../../systems/tactics/lookup';
import { nextBoats } from '../../systems/tactics/phases/landing';
import { isPlayersTurn } from '../../systems/tactics/phases/night';
import type { Enemy } from '../../systems/tactics/units';
import { isBuilding } from '../../systems/tactics/victim';
import { nameOf } from '../wording/almanac';

// What on the board deserves a marker. `edgeMarkers` decides where each goes.

export type MarkerKind = 'horde' | 'landing' | 'boat' | 'tunnel' | 'objective' | 'find';

/** One thing or group that a marker can stand for. */
export interface MarkerPoint {
  readonly kind: MarkerKind;
  readonly place: Point;
  /** It has a marker at the edge unless all of this is in view. */
  readonly subject: Subject;
  /** One for each thing that it counts, the most telling first. */
  readonly icons: readonly IconName[];
  /** The units or props that it stands for. */
  readonly ids: readonly number[];
  /** Its name, where it is one thing of note. */
  readonly name?: string;
  /** It will strike this round. */
  readonly isUrgent?: boolean;
}

function pointOfThing(kind: MarkerKind, thing: Thing, icon: IconName): MarkerPoint {
  const place = placeOf(thing);
  // Part of a large building is enough to find it by.
  const subject = isBuilding(thing) ? cellSubject(place) : bodySubject(thing);
  return { kind, place, subject, icons: [icon], ids: [thing.id], name: nameOf(thing) };
}

function hordePoints(battle: Battle): MarkerPoint[] {
  const rankOf = (enemy: Enemy): number =>
    (baseEnemyStats(enemy.kind).boss ? 2 : 0) + (enemy.mark ? 1 : 0);
  return hordeOf(battle)
    .sort((a, b) => rankOf(b) - rankOf(a))
    .map((enemy) => ({
      ...pointOfThing('horde', enemy, enemy.kind),
      isUrgent: enemy.mark !== null,
    }));
}

function landingPoints(battle: Battle): MarkerPoint[] {
  if (battle.phase !== 'day') return [];
  return battle.landings.flatMap((place, landing): MarkerPoint[] => {
    const icons = waveTonight(battle)
      .filter((arrival) => arrival.landing === landing)
      .map(({ kind }) => kind);
    const subject = cellSubject(place);
    return icons.length > 0 ? [{ kind: 'landing', place, subject, icons, ids: [] }] : [];
  });
}

function boatPoints(battle: Battle): MarkerPoint[] {
  return (isPlayersTurn(battle) ? nextBoats(battle) : []).flatMap(
    ({ arrival, at }): MarkerPoint[] => {
      if (!at) return [];
      const point = { place: at, subject: cellSubject(at), ids: [] };
      return arrival.at
        ? [{ ...point, kind: 'tunnel', icons: ['burrowed'], name: nameOf(arrival) }]
        : [{ ...point, kind: 'boat', icons: [arrival.kind] }];
    },
  );
}

function findPoints(battle: Battle): MarkerPoint[] {
  return (battle.phase === 'day' ? findsOf(battle) : []).map((find) =>
    pointOfThing('find', find, lookOf(find).icon),
  );
}

function objectivePoints(battle: Battle): MarkerPoint[] {
  const beacons = battle.buildings.filter(isBeacon);
  // A nest may hatch enemies whatever the aim.
  const nests = battle.phase === 'night' ? nestsOf(battle) : [];
  return [...new Set([...objectiveTargets(battle), ...beacons, ...nests])]
    .filter((thing) => !isUnit(thing) || thing.role === 'enemy')
    .map((thing) => pointOfThing('objective', thing, lookOf(thing).icon));
}

/** The most pressing first. */
export function markerPointsOf(battle: Battle): MarkerPoint[] {
  return [
    ...hordePoints(battle),
    ...landingPoints(battle),
    ...objectivePoints(battle),
    ...findPoints(battle),
    ...boatPoints(battle),
  ];
}
