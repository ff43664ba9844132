import type { Parts } from '../../app/tactics/parts';
import type { EnemyKind } from '../../systems/catalog/enemies';
import { clamp } from '../../systems/core/numbers';
import { distanceBetween, type Point } from '../../systems/core/point';
import { hordeOf } from '../../systems/tactics/lookup';
import type { Enemy } from '../../systems/tactics/units';

type PinParts = Parts<'controller' | 'camera'>;

/** CSS pixels that keep a pin clear of the bars around the screen. */
const INSET = { side: 104, bareSide: 54, barsEnd: 290, top: 140, bottom: 185, lowBottom: 116 };
const LEAST_GAP = 56;
const LIFT = { landing: 70, nest: 210 };

interface Threat {
  readonly place: Point & { readonly nest?: unknown };
  readonly kinds: readonly EnemyKind[];
  readonly hasLanded: boolean;
}

/** Its x and y are on the screen. */
export interface ThreatPin extends Threat, Point {
  /** The degrees at which it points, if its place is off the screen. */
  readonly heading?: number;
}

function isOnScreen(parts: PinParts, { x, y }: Point): boolean {
  const { width, height } = parts.camera.viewport.value;
  return x > 0 && x < width && y > 20 && y < height - 30;
}

/** The horde that is off the screen, in a group for each edge. */
function lurkersOf(parts: PinParts, horde: readonly Enemy[]): Threat[] {
  const { width, height } = parts.camera.viewport.value;
  const groups: Partial<Record<number, { place: Point; kinds: EnemyKind[] }>> = {};
  for (const enemy of horde) {
    const seen = parts.camera.toScreen(enemy);
    if (isOnScreen(parts, seen)) continue;
    const [across, down] = [seen.x / width - 0.5, seen.y / height - 0.5];
    const edge = Math.abs(across) > Math.abs(down) ? (across > 0 ? 0 : 2) : down > 0 ? 1 : 3;
    (groups[edge] ??= { place: enemy, kinds: [] }).kinds.push(enemy.kind);
  }
  return Object.values(groups).flatMap((group) => (group ? { ...group, hasLanded: true } : []));
}

function threatsOf(parts: PinParts): Threat[] {
  const { battle } = parts.controller;
  const { landings, waves, day } = battle;
  const horde = hordeOf(battle);
  const coming = landings.flatMap((place, landing) => {
    const kinds = (waves[day - 1] ?? [])
      .filter((arrival) => arrival.landing === landing)
      .map(({ kind }) => kind);
    const isShown = horde.length === 0 || isOnScreen(parts, parts.camera.toScreen(place));
    return isShown && kinds.length > 0 ? { place, kinds, hasLanded: false } : [];
  });
  return [...lurkersOf(parts, horde), ...coming];
}

function pinOf(parts: PinParts, threat: Threat): ThreatPin {
  const { width, height } = parts.camera.viewport.value;
  const { place } = threat;
  const wanted = parts.camera.toScreen(place, place.nest ? LIFT.nest : LIFT.landing);
  const ground = parts.camera.toScreen(place);
  const isSeen = isOnScreen(parts, ground);
  const y = clamp(wanted.y, INSET.top, height - (width > height ? INSET.lowBottom : INSET.bottom));
  const side = y < INSET.barsEnd || isSeen ? INSET.side : INSET.bareSide;
  const x = clamp(wanted.x, side, width - side);
  const degrees = Math.round((Math.atan2(ground.y - y, ground.x - x) * 180) / Math.PI);
  return { ...threat, x, y, heading: isSeen ? undefined : degrees };
}

/** Those still to land, at their landing places, and at night those that are off the screen. */
export function threatPinsOf(parts: PinParts): ThreatPin[] {
  const pins: ThreatPin[] = [];
  for (const threat of threatsOf(parts)) {
    const pin = pinOf(parts, threat);
    // Arrows that would lie on top of each other, as in a corner, become one.
    const crowded = pins.find(
      (other) => other.heading !== undefined && distanceBetween(other, pin) < LEAST_GAP,
    );
    if (crowded && pin.heading !== undefined)
      pins[pins.indexOf(crowded)] = { ...crowded, kinds: [...crowded.kinds, ...pin.kinds] };
    else pins.push(pin);
  }
  return pins;
}
