import { patterns } from '../../elements/pattern';

/** Tier 0: gems, and little or nothing in the way. */
export const BREATHERS = patterns({
  pinch: `
    . .
    o o
    . .`,
  'side line': `
    o o o
    . . .
    . . .`,
  'gem line': `
    . . . . .
    o o o o o
    . . . . .`,
  drift: `
    o o o . . . . .
    . . . o o o . .
    . . . . . . o o`,
  meander: `
    . . o o . . . . . .
    o o . . o o . . o o
    . . . . . . o o . .`,
  'lone hurdle': `
    . . . . .
    o o ^ o o
    . . . . .`,
  'lone shambler': `
    . . . . . .
    o o . z o o
    . . . . . .`,
  fork: `
    . . o o o o
    o . . # . .
    . . o o o o`,
});
