import { patterns } from '../../elements/pattern';

/** Tier 1: one thing at a time, with room to think. */
export const EASY = patterns({
  'picket line': `
    . . ^ . .
    o o ^ o o
    . . ^ . .`,
  'low bridge': `
    . . = . .
    o o = o o
    . . = . .`,
  gatepost: `
    . . # . . .
    . . # . . .
    o o o o o o`,
  doorway: `
    . . # . .
    o o o o o
    . . # . .`,
  ditch: `
    . . _ . .
    o o _ o o
    . . _ . .`,
  'welcome party': `
    . . . z . .
    o o . z o o
    . . . . . .`,
  sidestep: `
    o o o o . . . #
    . . # . o o o o
    . . # . . . . .`,
  'over or round': `
    o o ^ o o
    . . # . .
    . . . . .`,
  'under or round': `
    . . # . .
    . . = . .
    o o = o o`,
  'hop and duck': `
    . ^ . . . . = .
    o ^ o o o . = o
    . . . . . . . .`,
  stragglers: `
    . . . . . . z .
    o . z o . . . .
    . . # . . o o o`,
  'ankle biter': `
    . . c . .
    o o c o o
    . . . . .`,
  'log roll': `
    . . L . . .
    o o L o o .
    . . . . . .`,
  'market day': `
    . . . . C .
    . . . . . .
    . o o o o o`,
  'hot spot': `
    . . . G . .
    o o . . . .
    . . o o o o`,
  'loose rock': `
    . o o o o o
    . . . R . .
    . . . . . .`,
  'snow day': `
    . . . . . .
    . . O . . .
    o o o o o o`,
  kerbside: `
    . ^ .
    o o o
    . # .`,
  sentry: `
    o o o
    . z .
    . # .`,
});
