import { partsOfPrize } from '../../app/runner/looks/prizes';
import { progress, smoothstep } from '../../systems/core/numbers';
import { onceEach } from '../../systems/core/onceEach';
import type { Prize } from '../../systems/runner/content/prizes';
import type { Spot } from '../../systems/runner/elements/elements';
import { LANE_WIDTH } from '../../systems/runner/lanes';
import { FORK_BEATS, partingOf } from '../../systems/runner/track/fork';
import {
  beatAt,
  distanceAtBeat,
  pointOn,
  type Segment,
  type Way,
} from '../../systems/runner/track/segment';
import type { Waypoint } from '../../systems/runner/track/waypointManager';
import type { Projected } from '../drawing/Particles';
import { wave } from '../drawing/wave';
import type { RunDrawContext } from './RunDrawContext';
import { RUN_LAYER } from './RunDrawContext';
import { KERB_EDGE } from './strip';

const WAY_TINTS = { safe: 0x35b04a, bold: 0x9448f0 };
/** The beats before the parting on which the lanes are painted with their way's arrows. */
const PAINTED_BEATS = 5;
/** In metres: from the post to the middle of each board, and up to it. */
const BOARD = { reach: 1.4, height: 3.1 };
/** Metres of road over which a prize leaves the middle lane to meet the hero. */
const MEETING_METRES = 9;

/** Where the land begins between the ways, as a point on the fork's middle line. */
const noseOf = onceEach((way: Segment): Waypoint => {
  const { x } = way.start;
  let point = pointOn(way, partingOf(way));
  while (Math.abs(point.x - x) < KERB_EDGE) point = pointOn(way, point.distance + 0.25);
  return { ...point, x, sine: 0 };
});

function drawPrize(
  picture: RunDrawContext,
  prize: Prize,
  at: Projected,
  size: number,
  alpha: number,
): void {
  const parts = partsOfPrize(prize);
  const scale = size / Math.sqrt(parts.length);
  parts.forEach(({ clip }, index) => {
    const frame = picture.clipIfLoaded(clip)?.still();
    if (!frame) return;
    // Frames are pivoted in different ways, so each is fitted by its own box.
    const pixels = (scale * at.scale) / Math.max(frame.width, frame.height);
    const x = at.x + (index - (parts.length - 1) / 2) * scale * at.scale * 0.8;
    picture.painter.sprite(
      frame,
      x + (frame.pivotX - frame.width / 2) * pixels,
      at.y + (frame.pivotY - frame.height / 2) * pixels,
      at.depth + 0.2,
      { scale: pixels, alpha },
    );
  });
}

function paintLanes(picture: RunDrawContext, segment: Segment, { side, isBold }: Way): void {
  const tint = WAY_TINTS[isBold ? 'bold' : 'safe'];
  const lanes = isBold ? [side] : [side, 0];
  for (let beat = FORK_BEATS.parting - PAINTED_BEATS; beat < FORK_BEATS.parting; beat++) {
    const distance = distanceAtBeat(segment, beat + 0.5);
    const alpha = picture.air.clearnessAt(picture.distance - distance);
    const pulse = 0.8 + 0.2 * wave(picture.now * 9 - beat);
    for (const lane of lanes) {
      const spot = { distance, x: lane * LANE_WIDTH, height: 0 };
      const carpet = picture.patch(spot, LANE_WIDTH * 0.94, segment.beatLength);
      picture.surface(picture.clip('fx/white').still(), carpet, RUN_LAYER.deck, {
        tint,
        alpha: alpha * 0.3,
      });
      // The arrow leans toward its way.
      const corner = (across: number, along: number): Projected =>
        picture.onRoad(
          distance + along - side * across * 0.45,
          spot.x + across + side * along * 0.3,
          0,
        );
      const arrow = [
        corner(-0.65, 0.8),
        corner(0.65, 0.8),
        corner(0.65, -0.8),
        corner(-0.65, -0.8),
      ] as const;
      picture.surface(picture.clip('run/chevron').still(), arrow, RUN_LAYER.marks, {
        tint,
        alpha: alpha * pulse,
      });
    }
  }
}

/** This way's half of the signpost. It fades once the choice is made, so it hides no hazard. */
function drawSign(picture: RunDrawContext, segment: Segment, { side, isBold, prize }: Way): void {
  const nose = noseOf(segment);
  const board = picture.clipIfLoaded(isBold ? 'run/sign/bold' : 'run/sign/safe');
  const alpha = progress(picture.distance, nose.distance - 2, partingOf(segment) + 1);
  if (!board || alpha === 0) return;
  const { camera } = picture;
  const foot = camera.across(nose, 0);
  // The boards are part of the post's picture, so they share its scale and depth.
  const onPost = (right: number, up: number, forward: number): Projected => ({
    x: foot.x + right * foot.scale,
    y: foot.y - up * foot.scale * 0.81,
    scale: foot.scale,
    depth: foot.depth + forward,
  });
  if (isBold) picture.stand(picture.clip('run/sign/post').still(), foot, 'actor', { alpha });
  picture.stand(
    board.still(side > 0 ? 1 : 0),
    onPost(side * BOARD.reach, BOARD.height, 0.1),
    'actor',
    { alpha },
  );
  drawPrize(
    picture,
    prize,
    onPost(side * BOARD.reach, BOARD.height, 0.1),
    isBold ? 1.4 : 1.2,
    alpha,
  );
  if (!isBold) return;
  const skull = onPost(side * (BOARD.reach + 0.6), BOARD.height + 1.35, 0.4);
  picture.stand(picture.clip('run/skull').still(), skull, 'hero', { alpha, rotation: side * 0.2 });
}

function drawWaysEnd(picture: RunDrawContext, segment: Segment, way: Way, hero: Spot): void {
  const distance = distanceAtBeat(segment, FORK_BEATS.prize);
  const ahead = distance - picture.distance;
  const isOwn = segment === picture.track.current;
  if (ahead > picture.camera.reach || ahead < (isOwn ? 0 : -picture.camera.behind)) return;
  const x = isOwn ? hero.x * smoothstep(progress(ahead, MEETING_METRES, 0)) : 0;
  const at = picture.onRoad(distance, x, 1.3 + 0.15 * wave(picture.now * 4));
  const alpha = picture.air.clearnessAt(at.depth);
  const size = way.isBold || way.prize.kind === 'cargo' ? 2.1 : 1.3;
  picture.effect(picture.clip('fx/glow').still(), at, size * 2.6, { tint: 0xfff0a0, alpha });
  picture.effect(picture.clip('run/bubble').still(), at, size * 1.4, { tint: 0xffc93c, alpha });
  drawPrize(picture, way.prize, at, size, alpha);
}

/** The painted lanes and the signpost before a parting, and the prize at the end of each way. */
export function drawForks(picture: RunDrawContext, hero: Spot): void {
  for (const segment of picture.segments) {
    const { way } = segment;
    if (!way) continue;
    picture.follow(segment);
    if (beatAt(segment, picture.distance) < FORK_BEATS.apart) {
      paintLanes(picture, segment, way);
      drawSign(picture, segment, way);
    }
    drawWaysEnd(picture, segment, way, hero);
  }
  picture.follow();
}
