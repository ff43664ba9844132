import { waysOf } from '../../systems/runner/track/fork';
import { segmentsOf, type SegmentRole } from '../../systems/runner/track/trackGenerator';
import { targetWaypoint, waypointAfterTarget } from '../../systems/runner/track/waypointManager';
import { RUN_LAYER, type RunDrawContext } from './RunDrawContext';
import { ROAD_EDGE } from './strip';

const ROLE_TINTS: Readonly<Record<SegmentRole, number>> = {
  retiring: 0xff5040,
  current: 0x40e060,
  next: 0x4090ff,
};

/** Waypoints in their segment's colour, with both chains of a fork, the joins, and rings on the target and the one after. */
export function drawDebug(picture: RunDrawContext): void {
  const { painter, camera, track, distance } = picture;
  const isInView = (along: number): boolean =>
    along > distance - camera.behind - 2 && along < distance + camera.reach;
  for (const { segment, role } of segmentsOf(track)) {
    const tint = ROLE_TINTS[role];
    const chains = waysOf(segment).flatMap(({ manager }) => [...manager.waypoints.entries()]);
    chains.forEach(([index, waypoint]) => {
      if (!isInView(waypoint.distance)) return;
      const at = camera.project(waypoint);
      painter.glyphs(String(index + 1), at.x, at.y, RUN_LAYER.screen, {
        tint,
        scale: at.scale / 80,
      });
    });
    const join = segment.start.distance;
    if (!isInView(join)) continue;
    painter.line(
      picture.onRoad(join, -ROAD_EDGE, 0),
      picture.onRoad(join, ROAD_EDGE, 0),
      5,
      RUN_LAYER.screen,
      { tint },
    );
  }
  [targetWaypoint, waypointAfterTarget].forEach((find, order) => {
    const at = camera.project(find(track.current.manager));
    picture.effect(picture.clip('fx/ring').still(), at, 1.4, {
      layer: RUN_LAYER.screen,
      tint: order === 0 ? 0xff30c0 : 0xffd84a,
    });
  });
}
