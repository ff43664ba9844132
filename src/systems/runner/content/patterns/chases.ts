import { patterns } from '../../elements/pattern';

// Each is twelve beats with two bombs, and a chase holds three.

/** The Mire King raises the dead. */
export const MIRE_CHASE = patterns(
  {
    'royal summons': `
    . . z . . ^ . . . b . .
    o . b . . ^ o o . z . .
    . . z . . . . . . z . .`,
    'court in session': `
    . . b . . . s . . . . .
    . . z . o o s o o . z .
    . . . . . . s . . . b .`,
    'bog standard': `
    . ^ . . . z . . . c . .
    o ^ o o . b . o o c . .
    . . . . . z . . . b . .`,
    levy: `
    . . c . . . b . . z . .
    o o c . . . z . . b . .
    . . . . . . ^ . . . . .`,
  },
  2,
);

/** The Slag Ram kicks up rock. */
export const SLAG_CHASE = patterns(
  {
    'slag heap': `
    . . # . . . b . . # . .
    o . b . . . # . o o o o
    . . # . . . . . . # . .`,
    'kicked up': `
    . . ^ . . # . . . b . .
    o o ^ o . b . . . # . .
    . . ^ . . # . . . . . .`,
    clinker: `
    . . b . . . # . . ^ . .
    . . # . o o o o . b . .
    . . . . . . # . . ^ . .`,
    tailings: `
    . . # . . ^ . . . # . .
    o o o . . ^ . . . b . .
    . . b . . # . . . # . .`,
  },
  2,
);

/** The Pale Queen walls the road with ice. */
export const FROST_CHASE = patterns(
  {
    'cold shoulder': `
    . . = . . . b . . # . .
    o o = o . . # . . b . .
    . . = . . . . . . ^ . .`,
    'ice court': `
    . . b . . = . . . ^ . .
    . . # o o = o o . ^ . .
    . . . . . = . . . b . .`,
    'hoar frost': `
    . . # . . ^ . . . = . .
    o . b . . ^ o o . b . .
    . . = . . ^ . . . # . .`,
    'last dance': `
    . . ^ . . . # . . b . .
    o o ^ o . . b . . = . .
    . . # . . . = . . = . .`,
  },
  2,
);
