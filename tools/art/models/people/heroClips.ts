import type { Armour } from '../../../../src/systems/tactics/content/effects/armours';
import { FIGURE_ENCODING, late, prefixed, type Atlas, type Clips } from '../../kit/definitions';
import type { Part } from '../../kit/part';
import { ARMS_ALOFT, ARMS_EASY, armSwing, breathe, stride } from './gaits';
import { blend, combine, keyframes, type Motion, type Pose } from './pose';
import type { Stance } from './rig';
import { HERO_FRAME_BUDGET, unitAction, unitLoop } from './unitClips';

export interface Hero {
  readonly name: string;
  readonly model: (pose: Pose, stance: Stance, armour: Armour) => Part;
  /** Standing with the weapon ready. */
  readonly guard: Pose;
  /** With a hand on the stowed weapon. */
  readonly reach: Pose;
  /** Showing off the weapon just drawn. */
  readonly flourish: Pose;
  /** The attack and the abilities, by clip name. */
  readonly blows: Readonly<Record<string, Motion>>;
  /** What this hero alone throws. */
  readonly missiles?: Clips;
}

const RECOIL: Pose = {
  lunge: -0.1,
  lean: -22,
  nod: -12,
  squash: -0.06,
  rightSpread: 60,
  leftSpread: 60,
  rightRaise: 30,
  leftRaise: 30,
  leftKick: 32,
  cape: -5,
  wince: 1,
  shout: 1,
};

/** Sat down, seeing stars. */
const SLUMPED: Pose = {
  lift: -0.2,
  lunge: -0.12,
  lean: 10,
  nod: 16,
  cock: 16,
  rightKick: 86,
  leftKick: 86,
  straddle: 24,
  rightSpread: 34,
  leftSpread: 34,
  cape: 42,
  wince: 1,
};

const WOUND_UP: Pose = {
  rightRaise: 190,
  rightSpread: 40,
  rightElbow: 30,
  rightStretch: 0.7,
  leftRaise: 80,
  leftSpread: 20,
  lean: -14,
  twist: -30,
  look: 24,
  lunge: -0.06,
  leftKick: 36,
  cape: 6,
};
const LET_GO: Pose = {
  rightRaise: 125,
  rightSpread: 8,
  rightStretch: 0.8,
  leftRaise: -40,
  leftSpread: 30,
  lean: 20,
  twist: 26,
  look: -20,
  nod: -14,
  lunge: 0.12,
  rightKick: -34,
  leftKick: 20,
  cape: 44,
  shout: 1,
};

/** A blow in five frames: set, wound up, landing, following through, recovering. */
export function blow(guard: Pose, windUp: Pose, landing: Pose, followThrough: Pose): Motion {
  return keyframes(
    [0, blend(guard, windUp, 0.55)],
    [0.25, windUp],
    [0.5, landing],
    [0.75, followThrough],
    [1, blend(followThrough, guard, 0.7)],
  );
}

const NAME_ENDINGS: Record<Armour, string> = { tunic: 'Tunic', mail: '', plate: 'Plate' };

/** The clips that every hero has, and this hero's blows. */
function heroClips(hero: Hero, armour: Armour): Clips {
  const { name, guard, reach, flourish, blows } = hero;
  const model = (pose: Pose, stance: Stance): Part => hero.model(pose, stance, armour);
  const draw = keyframes([0, reach], [0.5, flourish], [1, blend(flourish, guard, 0.6)]);
  const drawing = (time: number): Part => model(draw(time), time > 0 ? 'drawn' : 'sheathed');
  const fall = keyframes(
    [0, RECOIL],
    [1 / 3, combine(RECOIL, { lift: 0.12, tumble: -24, rightKick: 50 })],
    [2 / 3, combine(SLUMPED, { squash: 0.14, lean: -20, nod: -20 })],
    [1, SLUMPED],
  );
  const march = (time: number): Pose => combine(guard, stride(time), armSwing(time, 10));
  return prefixed(name + NAME_ENDINGS[armour], {
    idle: unitLoop(4, (time) => model(combine(ARMS_EASY, breathe(time)), 'sheathed')),
    walk: unitLoop(8, (time) =>
      model(combine(ARMS_EASY, stride(time), armSwing(time)), 'sheathed'),
    ),
    ...late('walk', {
      'walk-drawn': unitLoop(8, (time) => model(march(time), 'drawn')),
      carry: unitLoop(6, (time) =>
        model(combine(ARMS_ALOFT, stride(time, 0.7), { lean: -4 }), 'sheathed'),
      ),
    }),
    ...late('idle', {
      'idle-drawn': unitLoop(4, (time) => model(combine(guard, breathe(time)), 'drawn')),
      draw: unitAction(3, drawing),
      // The same pictures backward, so they take no more room.
      sheathe: unitAction(3, (time) => drawing(1 - time)),
      hurt: unitAction(3, (time) => model(blend(RECOIL, guard, time ** 1.5 * 0.8), 'drawn')),
      fall: unitAction(4, (time) => model(fall(time), 'sheathed')),
      throw: unitAction(2, (time) => model(blend(WOUND_UP, LET_GO, time), 'sheathed')),
      ...Object.fromEntries(
        Object.entries(blows).map(([clip, motion]) => [
          clip,
          unitAction(5, (time) => model(motion(time), 'drawn')),
        ]),
      ),
    }),
  });
}

/** Each armour has an atlas of its own, so that a mission loads only what is worn. */
export function heroAtlas(hero: Hero, armour: Armour): Atlas {
  const clips = { ...heroClips(hero, armour), ...hero.missiles };
  return { ...FIGURE_ENCODING, frameBudget: HERO_FRAME_BUDGET, clips };
}
