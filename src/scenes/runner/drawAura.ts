import { POWER_UP_LOOKS, type Aura } from '../../app/runner/looks/powerUps';
import { POWER_UP_WARNING_TICKS, type PowerUp } from '../../systems/runner/content/powerUps';
import type { Spot } from '../../systems/runner/elements/elements';
import { activePowerUps } from '../../systems/runner/powerUps';
import type { Run } from '../../systems/runner/run';
import { cowave, wave } from '../drawing/wave';
import { CHEST, HERO_LAYER } from './heroPose';
import { RUN_LAYER, type RunDrawContext } from './RunDrawContext';

const AURAS: Readonly<Record<Aura, (picture: RunDrawContext, spot: Spot, tint: number) => void>> = {
  bubble(picture, { distance, x, height }, tint) {
    const wobble = 1 + 0.03 * wave(picture.now * 9);
    const at = picture.onRoad(distance, x, height + CHEST);
    picture.effect(picture.clip('run/bubble').still(), at, 2.5 * wobble, { tint, layer: 1 });
  },
  inwardRings(picture, { distance, x, height }, tint) {
    for (const delay of [0, 0.5]) {
      const drawnIn = (picture.now * 1.4 + delay) % 1;
      const style = {
        tint,
        layer: RUN_LAYER.marks + 70,
        scaleY: 0.65,
        alpha: wave(drawnIn * Math.PI) * 0.7,
      };
      picture.effect(
        picture.clip('fx/ring').still(),
        picture.onRoad(distance, x, height),
        4.4 - drawnIn * 3.4,
        style,
      );
    }
  },
  orbitingGems(picture, { distance, x, height }) {
    for (const half of [0, Math.PI]) {
      const angle = picture.now * 5 + half;
      const at = picture.onRoad(distance + wave(angle), x + cowave(angle), height + CHEST);
      picture.stand(picture.clip('run/gold-gem').looped(picture.now * 2), at, 'actor', {
        scale: 0.45,
        layer: HERO_LAYER,
      });
    }
  },
  bowWave(picture, { distance, x, height }, tint) {
    const at = picture.onRoad(distance, x, height + CHEST);
    picture.effect(picture.clip('fx/glow').still(), at, 4.6, { tint });
    const bow = picture.onRoad(distance + 0.5, x, height + CHEST);
    const style = {
      tint: 0xfff0a0,
      rotation: -Math.PI / 2,
      alpha: 0.7 + 0.3 * wave(picture.now * 40),
    };
    picture.effect(picture.clip('fx/slash').played(0.3), bow, 1.6, style);
  },
  whirlingBlade(picture, { distance, x, height }) {
    const blade = picture.clipIfLoaded('run/power/cleaver');
    const angle = picture.now * 7;
    const at = picture.onRoad(distance + wave(angle), x + cowave(angle), height + CHEST);
    if (blade)
      picture.stand(blade.still(), at, 'hero', {
        scale: 0.8,
        rotation: angle * 2,
        layer: HERO_LAYER,
      });
  },

  springs(picture, { distance, x, height }, tint) {
    for (let coil = 0; coil < 3; coil++) {
      const above = coil * (0.22 + 0.08 * wave(picture.now * 14));
      const at = picture.onRoad(distance, x, height + above);
      picture.effect(picture.clip('fx/ring').still(), at, 1.7 - coil * 0.2, { tint, scaleY: 0.5 });
    }
  },

  flappingWings(picture, { distance, x, height }) {
    const at = picture.onRoad(distance, x, height + CHEST);
    picture.stand(picture.clip('run/wings').looped(picture.now * 3), at, 'actor', {
      layer: HERO_LAYER - 0.1,
    });
  },
};

/** The power-ups whose auras are lit now. One that is about to run out blinks. */
export function aurasShown(run: Run): PowerUp[] {
  return activePowerUps(run).flatMap(({ kind, ticksLeft }) =>
    ticksLeft < POWER_UP_WARNING_TICKS && ticksLeft % 16 < 5 ? [] : kind,
  );
}

/** What a power-up draws round the hero while it lasts. */
export function drawAura(picture: RunDrawContext, kind: PowerUp, hero: Spot): void {
  const { aura, tint } = POWER_UP_LOOKS[kind];
  AURAS[aura](picture, hero, tint);
}
