import { patterns } from '../../elements/pattern';

/** Only one or two lanes have a floor. */
export const NARROW_BRIDGE = patterns({
  catwalk: `
    . . _ _ _ _ _ _ _ _ _ _ _ . .
    o o o o ^ o o o = o o . z o o
    . . _ _ _ _ _ _ _ _ _ _ _ . .`,
  'plank walk': `
    . . _ _ _ _ _ _ _ _ _ _ _ _ _ _ .
    o o o o o ^ o o o . _ _ _ _ _ . .
    . . _ _ _ _ _ _ . o o o = o o o o`,
  'two abreast': `
    . _ _ _ _ _ _ _ _ _ _ _ _ _ _ .
    . o o . # . . o o = o o . z . .
    . . ^ . o o o . . # . . . o o o`,
});

/** Holes to jump, and holes to go round. */
export const BROKEN_BRIDGE = patterns({
  'missing planks': `
    . . _ . . . _ _ . . _ .
    o o _ o o . _ _ . . _ .
    . . _ . . o o o o . o .`,
  islands: `
    . _ _ _ . . . _ . . _ _ _ .
    . o o o o o . _ o o o o o .
    . . _ _ . . o _ o . _ _ _ .`,
  'washed out': `
    . . _ . . . _ . . . _ .
    o o _ o o o _ o o o _ o
    . . _ . . . # . . . _ .`,
});

/** A ramp leads up to gems, past whatever is on the road. */
export const RAISED_LANE = patterns({
  boardwalk: `
    . . / T T T T T T T . .
    . . . ^ . . . = . . # .
    . . . . . # . . . z . .`,
  'high street': `
    . . . ^ . . z . . ^ . .
    . . / T T T T T T T . .
    . . . = . . # . . = . .`,
  leapfrog: `
    . . / T T T . T T T . . .
    . . . # . . . / T T T T .
    . . . ^ . . . = . . # . .`,
});

/** Cracked planks drop away just ahead of the hero. */
export const COLLAPSING_BRIDGE = [
  ...patterns({
    'first cracks': `
    . . x x x x . . . . . x x x x .
    o o o o o o . x x x . o o o o o
    . . x x x . o o o o o . . x x .`,
    'the span goes': `
    . . x . . . x x x x . . x . . .
    o o x o o o o o o o o o x o o o
    . . x . . . x x x x . . x . . .`,
    'nothing left': `
    . o o o o . x x x x x x x x . .
    . . x x . o o o x o o . x x x .
    . . x x x x x x x x . o o o o o`,
  }),
  ...patterns(
    {
      'last plank': `
    . . x x x . . x* . . . x x x .
    o o o o o o o x  o o o o o o o
    . . x . . . x x  x x . . x x .`,
      'give way': `
    . . x . . x x x x x . . x  . . .
    o o x o o . . x x x . . x* o o .
    . . x . . o o o o o o o x  . . .`,
    },
    2,
  ),
];

/** Falling rocks at extra speed, with no zombies. */
export const BOULDER_CHASE = [
  ...patterns({
    'rolling start': `
    . . ^ . . . R . . . ^ . . . R .
    o o ^ o o o o o o o ^ o o o o o
    . . ^ . . . R . . . ^ . . . R .`,
    'cave in': `
    . . R . . o o o . . R . . . _ .
    . o o o . . R . o o o o o o _ o
    . . R . . . R . . . R . . . _ .`,
    daylight: `
    . . _ . . . = . . . R . . o o o
    o o _ o o o = o o o o o o . R .
    . . _ . . . = . . . R . . . R .`,
  }),
  ...patterns(
    {
      'pay dirt': `
    . . R . . . ^* . . . R . . . = $ .
    o o o o o o ^  o o o o o o o # . .
    . . R . . . R  . . . R . . . ^ . .`,
    },
    2,
  ),
];

/** All steering, through the thickest gems in the game. */
export const ICE_SLIDE = [
  ...patterns({
    'giant slalom': `
    o o o o . . # . . . # . . o o o
    . . # . o o o o . o o o o . # .
    . . # . . . # o o o # . . . # .`,
    chute: `
    . . # . . o o o o o . . # . . .
    o o o o o o . # . o o o o o o o
    . . # . . o o o o o . . # . . .`,
    'ski jump': `
    . . # . . . _ . . . # . . o o o
    o o o o o o _ o o o o o o . # .
    . . # . . . _ . . . # . . . # .`,
  }),
  ...patterns(
    {
      bobsleigh: `
    . . # . . o o o $ . . # . . . .
    o o o o o o # . . o o o o o # .
    . . # . . . # . . . . # . o o $`,
    },
    2,
  ),
];

/** Each move in turn, far enough apart to be shown one at a time. */
export const LESSONS = patterns({
  lessons: `
    . . o o o o o . . # . . . . . . . ^ . . . . . . . = . . . . . . . z . . . . . . . s . . . . . .
    . . # . . o o o o o o o . . o o o ^ o o o . . o o = o o o . . o . z o o . . . o o s o o . . o o
    . . # . . . . . . # . . . . . . . ^ . . . . . . . = . . . . . . . z . . . . . . . s . . . . . .`,
});
