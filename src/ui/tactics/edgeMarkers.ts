import type { BoardCamera } from '../../app/tactics/BoardCamera';
import {
  bottomOf,
  boxHolds,
  centreOfBox,
  insetBox,
  rightOf,
  sharedArea,
} from '../../app/tactics/boxes';
import type { Subject } from '../../app/tactics/subjects';
import { sumOf } from '../../systems/core/lists';
import { clamp } from '../../systems/core/numbers';
import { distanceBetween, pointBetween, type Point } from '../../systems/core/point';
import type { Box } from '../../app/tactics/boxes';
import type { MarkerPoint } from './markerPoints';

/** In CSS pixels at the usual interface size: a marker with its arrow, and the steps of the search for its place. */
const MARKER = { size: 52, step: 13 };
/** From the screen's side, which leaves room for the tip of a marker's arrow. */
const MARGIN = 10;
/** Things of one kind whose markers would be nearer than this share one. */
const MERGE_GAP = 110;
/** World pixels from a landing place up to its roster. */
const ROSTER_LIFT = 70;

/** Its x and y are its middle on the screen. */
export interface Marker extends Point {
  readonly points: readonly [MarkerPoint, ...MarkerPoint[]];
  /** The degrees at which it points. A roster, on a landing place that is in view, has none. */
  readonly heading?: number;
}

/** Where the line from the middle of a box toward a point leaves it. */
function edgeToward(box: Box, to: Point): Point {
  const from = centreOfBox(box);
  const share = Math.min(
    box.width / 2 / Math.abs(to.x - from.x),
    box.height / 2 / Math.abs(to.y - from.y),
  );
  return Number.isFinite(share) ? pointBetween(from, to, share) : box;
}

/** Points all the way round the edge of a box. */
function pointsRound(box: Box): Point[] {
  const points: Point[] = [];
  for (let x = box.x; x <= rightOf(box); x += MARKER.step)
    points.push({ x, y: box.y }, { x, y: bottomOf(box) });
  for (let y = box.y; y <= bottomOf(box); y += MARKER.step)
    points.push({ x: box.x, y }, { x: rightOf(box), y });
  return points;
}

/** The spot with the least distance plus crowding. The distance alone rules most of them out. */
function bestSpot(
  spots: readonly Point[],
  wanted: Point,
  crowdingAt: (at: Point) => number,
): Point {
  let best = wanted;
  let least = Infinity;
  for (const spot of spots) {
    const distance = distanceBetween(spot, wanted);
    const cost = distance < least ? distance + crowdingAt(spot) : Infinity;
    if (cost >= least) continue;
    best = spot;
    least = cost;
  }
  return best;
}

/**
 * A marker at the edge of the clear area for each group of points that is out of view, and a roster
 * on each landing place that is in it. None covers another or the HUD, or, if it can be helped, a fighter.
 */
export function placeMarkers(
  camera: BoardCamera,
  points: readonly MarkerPoint[],
  fighters: readonly Subject[],
  scale = 1,
): Marker[] {
  const size = MARKER.size * scale;
  const { clear, showing } = camera.hud;
  const { width, height } = camera.viewport.value;
  // Upright, the side bars are short, and below them a marker can go right to the screen's edge.
  const track = insetBox(
    width < height ? { ...clear, x: MARGIN, width: width - 2 * MARGIN } : clear,
    size / 2,
  );
  const squareAt = ({ x, y }: Point): Box => insetBox({ x, y, width: 0, height: 0 }, -size / 2);
  const markers: Marker[] = [];
  const groups: { wanted: Point; points: [MarkerPoint, ...MarkerPoint[]] }[] = [];
  for (const point of points) {
    if (!camera.hud.shows(camera.screenBoxOf(point.subject))) {
      const wanted = edgeToward(track, camera.toScreen(point.place));
      const group = groups.find(
        ({ wanted: other, points: [first] }) =>
          first.kind === point.kind &&
          (point.kind === 'horde' || first.name === point.name) &&
          distanceBetween(other, wanted) < MERGE_GAP,
      );
      if (group) group.points.push(point);
      else groups.push({ wanted, points: [point] });
    } else if (point.kind === 'landing') {
      const { x, y } = camera.toScreen(point.place, ROSTER_LIFT);
      const room = insetBox(clear, Math.min(size * 1.5, clear.width / 2, clear.height / 2));
      markers.push({
        points: [point],
        x: clamp(x, room.x, rightOf(room)),
        y: clamp(y, track.y, bottomOf(track)),
      });
    }
  }

  if (groups.length === 0) return markers;

  const inner = insetBox(track, size / 2);
  const bodies = fighters
    .map((fighter) => camera.screenBoxOf(fighter))
    .filter((body) => !boxHolds(inner, body));
  const crowdingAt = (at: Point): number => {
    if (markers.some(({ x, y }) => Math.abs(x - at.x) < size && Math.abs(y - at.y) < size))
      return 1e6;
    const square = squareAt(at);
    if (showing.some((cover) => sharedArea(square, cover) > 0)) return 1e6;
    return sumOf(bodies, (body) => sharedArea(square, body)) / 2;
  };
  let spots: Point[] | undefined;
  for (const { wanted, points: grouped } of groups) {
    const { x, y } =
      crowdingAt(wanted) === 0
        ? wanted
        : bestSpot((spots ??= pointsRound(track)), wanted, crowdingAt);
    const to = camera.toScreen(grouped[0].place);
    const heading = Math.round((Math.atan2(to.y - y, to.x - x) * 180) / Math.PI);
    markers.push({ points: grouped, x, y, heading });
  }
  return markers;
}
