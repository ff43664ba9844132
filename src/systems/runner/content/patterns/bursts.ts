import { patterns } from '../../elements/pattern';

// What each twist puts between the patterns of the road.

/** Sprinters, from ahead. */
export const STAMPEDE = patterns(
  {
    'front runners': `
    . . r . .
    . . r . .
    . . r . .`,
    wedge: `
    . . . r . .
    . . r . r .
    . . . r . .`,
    'single file': `
    . . . . . .
    . r . r . r
    . . . . . .`,
    outriders: `
    . r . . r .
    . . r . . .
    . r . . r .`,
  },
  2,
);

/** Cracked ground, which drops away as the hero comes. */
export const CRUMBLING_ROAD = patterns(
  {
    'fault line': `
    . . x  . .
    . . x* . .
    . . x  . .`,
    landslip: `
    . x x x x .
    . . x x . .
    o o o o o o`,
    undermined: `
    . x x x .
    o o ^ o o
    . x x x .`,
    sinkhole: `
    . . o $ o .
    . x x x x .
    . . . . . .`,
  },
  2,
);

/** A gust blows toward the bottom row. */
export const GUSTS = patterns(
  {
    crosswind: `
    . v . . $ .
    . v . . . .
    . v . . ^ .`,
    'lee shore': `
    . v . . . .
    . v . . o .
    . v . . # .`,
    squall: `
    . v . . v . .
    . v . . v . $
    . v . . v . .`,
    'into the fence': `
    . v . . ^  .
    . v . . ^* .
    . v . . ^  .`,
  },
  2,
);

/** Firepots, thrown over the hero. */
export const BARRAGE = patterns(
  {
    volley: `
    . . f  . .
    . . f* . .
    . . f  . .`,
    'creeping fire': `
    . f . . . .
    . . . f . .
    . . . . . f`,
    bracket: `
    . f . . f .
    o o f o o o
    . f . . f .`,
    'near and far': `
    . f . . . f .
    . f . . . f .
    . . . . . f .`,
  },
  2,
);
