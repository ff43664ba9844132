import { late, prefixed, type Atlas, type ModelClip } from '../../kit/definitions';
import { wave } from '../../kit/maths';
import { PAINT, TINTS } from '../../kit/palette';
import { group, type Part } from '../../kit/part';
import { ball, band, cylinder } from '../../kit/shapes';
import { shambler } from '../../models/horde/shambler';
import { knight } from '../../models/people/knight';
import type { Motion, Pose } from '../../models/people/pose';
import { gem, GEM_FACETS } from '../../models/props/gem';
import { farmerChaser, torchChaser, twistedChaser } from '../../models/runner/chasers';
import { runnerMoves } from '../../models/runner/heroClips';
import { slash } from '../../models/runner/heroPoses';
import { POWER_UP_MODELS, wings } from '../../models/runner/powerUps';
import { AWAY, clipOf, lifeSize, loopOf } from '../../models/runner/runnerClips';
import { centred } from '../../painted/brushes';
import {
  laneSwatches,
  paintBrink,
  paintBubble,
  paintChevron,
  paintSurf,
  paintWarning,
  planks,
  swatch,
} from '../../painted/runner/ground';
import * as zombies from '../../models/runner/zombies';

function zombie(frames: number, model: (pose: Pose) => Part, motion: Motion): ModelClip {
  return loopOf('actor', frames, (time) => lifeSize(model(motion(time))));
}

function chaser(modelAt: (time: number) => Part): ModelClip {
  return loopOf('actor', 6, (time) => lifeSize(modelAt(time), AWAY));
}

function spinningGem(paint = PAINT.gem): ModelClip {
  return loopOf('actor', 4, (time) =>
    group(
      gem(paint)
        .scaled(1.9, 2.3, 1.9)
        .turned(0, (time * 360) / GEM_FACETS),
    ).turned(-18),
  );
}

const bridgePost = (): Part =>
  group(
    cylinder(PAINT.darkWood, 0.16, 1.5).at(0, 0.25, 0),
    ball(PAINT.cutWood, 0.16, 0.06, 0.16).at(0, 1, 0),
    band(PAINT.straw, 0.17, 0.05).at(0, 0.75, 0),
  );

/** What a run needs in every region. */
export default {
  clips: prefixed('run', {
    ...prefixed('knight', runnerMoves(knight, slash)),
    ...late(null, {
      wings: loopOf('actor', 4, (time) => group(wings(wave(time)).scaled(2.6)).turned(-36)),
    }),
    shambler: zombie(6, shambler, zombies.shamble),
    shieldbearer: zombie(4, zombies.shieldbearer, zombies.bearShield),
    crawler: zombie(4, zombies.crawler, zombies.crawl),
    ...late('shambler', { 'shambler-down': zombie(1, shambler, () => zombies.SENT_FLYING) }),
    ...late('shieldbearer', {
      'shieldbearer-down': zombie(1, zombies.shieldbearer, () => zombies.SENT_FLYING),
    }),
    ...late('crawler', { 'crawler-down': zombie(1, zombies.crawler, () => zombies.SENT_FLYING) }),
    'chaser-0': chaser(twistedChaser),
    'chaser-1': chaser(torchChaser),
    'chaser-2': chaser(farmerChaser),
    gem: spinningGem(),
    'gold-gem': spinningGem(PAINT.gold),
    ...prefixed(
      'power',
      Object.fromEntries(
        Object.entries(POWER_UP_MODELS).map(([name, model]) => [
          name,
          clipOf('hero', () => group(model()).turned(-26)),
        ]),
      ),
    ),
    post: clipOf('scenery', bridgePost),
    ...laneSwatches('bridge', planks(TINTS.plank), 2),
    ...laneSwatches('deck', planks(['#6fb4f2', '#5fa4e8', '#82c2f7']), 1),
    ...laneSwatches('crumbling', planks(['#8d5a48', '#7c4c42', '#9a6650'], true), 1),
    surf: swatch(64, 48, paintSurf),
    chevron: swatch(48, 48, paintChevron),
    warning: swatch(96, 96, paintWarning),
    bubble: centred([128, 128], paintBubble),
    brink: swatch(96, 24, paintBrink),
  }),
} satisfies Atlas;
