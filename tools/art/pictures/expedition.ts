import { FIGURE_ENCODING, type Picture } from '../kit/definitions';
import { PAINT } from '../kit/palette';
import { group, type Part } from '../kit/part';
import { flag } from '../models/buildings/parts/heraldry';
import { islet } from '../models/nature/islet';
import { alchemist } from '../models/people/alchemist';
import { ARMS_EASY, armSwing, stride } from '../models/people/gaits';
import { harpooner } from '../models/people/harpooner';
import { mason } from '../models/people/mason';
import { combine, type Pose } from '../models/people/pose';
import { wagon } from '../models/props/journey';

const STANDARD = { paint: PAINT.red, pole: 1.95, length: 0.6, height: 0.34, taper: 0.6 };
const LEADING: Pose = {
  rightRaise: 22,
  rightElbow: 60,
  rightCross: -92,
  rightStretch: 0.4,
  leftElbow: 60,
  leftSpread: 16,
  shout: 1,
};

function marching(step: number): Pose {
  return combine(ARMS_EASY, stride(step), armSwing(step), { nod: -6, look: -12 });
}

function settingOut(): Part {
  return group(
    group(islet(3.1, 2.1)).scaled(0.46),
    wagon().scaled(1.55).turned(0, -16).at(-0.42, 0, -0.45),
    flag(STANDARD, 0.2).at(0.3, 0, -0.6),
    group(mason(marching(0.25), 'sheathed'))
      .scaled(0.86)
      .turned(0, 28)
      .at(-0.86, 0, 0.36),
    group(alchemist(marching(0.75), 'drawn'))
      .scaled(0.86)
      .turned(0, 24)
      .at(-0.05, 0, 0.62),
    group(harpooner(combine(stride(0.25), LEADING, { nod: -6 }), 'drawn'))
      .scaled(-0.92, 0.92, 0.92)
      .turned(0, 14)
      .at(0.76, 0, 0.35),
  );
}

export default {
  ...FIGURE_ENCODING,
  size: [360, 280],
  pitch: 16,
  yaw: 0,
  model: settingOut,
} satisfies Picture;
