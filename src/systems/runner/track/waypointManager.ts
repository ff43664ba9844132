import { itemAt } from '../../core/lists';

/** A point on the road's middle line. On the ground, x runs right and y ahead; z is up. */
export interface Waypoint {
  /** Along the road, from the start of the run. */
  distance: number;
  x: number;
  y: number;
  z: number;
  /** The sine of the heading, to the right of straight ahead. */
  sine: number;
  /** Metres climbed in a metre run. */
  grade: number;
}

/** Leads the hero through one segment. It knows its own waypoints and the manager after it. */
export interface WaypointManager {
  waypoints: Waypoint[];
  /** How many of them the hero has passed. */
  passed: number;
  next: WaypointManager | null;
}

function waypointAhead(manager: WaypointManager, skip: number): Waypoint {
  const index = manager.passed + skip;
  const { waypoints, next } = manager;
  return waypoints[index] ?? itemAt(next?.waypoints ?? [], index - waypoints.length);
}

export function targetWaypoint(manager: WaypointManager): Waypoint {
  return waypointAhead(manager, 0);
}

export function waypointAfterTarget(manager: WaypointManager): Waypoint {
  return waypointAhead(manager, 1);
}

/** Passing goes by distance, so no speed can skip a waypoint. True once the last is passed. */
export function passWaypoints(manager: WaypointManager, distance: number): boolean {
  const { waypoints } = manager;
  while (manager.passed < waypoints.length && targetWaypoint(manager).distance <= distance) {
    manager.passed++;
  }
  return manager.passed === waypoints.length;
}
