import { itemAt } from '../../systems/core/lists';
import { INK, multiplyColours, withAlpha } from '../drawing/colour';
import type { Projected } from '../drawing/Particles';
import { wave } from '../drawing/wave';
import { RUN_LAYER, type RunDrawContext } from './RunDrawContext';
import { GATE_REACH } from './scenery';
import type { Strip } from './strip';

const FLAGS = 10;
const COLOURS = [0x3588f2, 0xfff1d4, 0x8f52d6, 0x2cc0b0];

/** Strung between a gateway's towers. An arch would hide the road beyond. */
export function drawBunting(picture: RunDrawContext, { near }: Strip): void {
  const { air, camera, painter } = picture;
  const white = picture.clip('fx/white').still();
  const cord = (flag: number, below = 0): Projected => {
    const along = (2 * flag) / FLAGS - 1;
    return camera.across(near.middle, along * (GATE_REACH - 1), 3.9 + along * along * 0.7 - below);
  };
  let left = cord(0);
  for (let flag = 0; flag < FLAGS; flag++) {
    const right = cord(flag + 1);
    const tip = cord(flag + 0.5 + 0.2 * wave(picture.now * 6 + flag), 0.75);
    const [light, add] = [air.tintAt(tip.depth), air.addAt(tip.depth)];
    const tint = multiplyColours(itemAt(COLOURS, flag % COLOURS.length), light);
    picture.surface(white, [left, right, tip, tip], RUN_LAYER.standing, { tint, add });
    const ink = withAlpha(multiplyColours(INK, light), 1);
    painter.stroke(left.x, left.y, right.x, right.y, 0.08 * left.scale, left.depth + 0.1, ink, add);
    left = right;
  }
}
