import { patterns } from '../../elements/pattern';

/** Tier 3: a move every second or third beat, and lanes that close. */
export const HARD = patterns({
  'triple jump': `
    . ^ . . ^ . . ^ .
    o ^ o o ^ o o ^ o
    . ^ . . ^ . . ^ .`,
  limbo: `
    . = . . ^ . . = .
    o = o o ^ o o = o
    . = . . ^ . . = .`,
  'long weave': `
    o o o . . # . . # . .
    . . # o o # . o o o o
    . . # . o o o . # . .`,
  corridor: `
    . # # # # # # .
    o o ^ o o = o o
    . # # # # # # .`,
  ambush: `
    . z . . # . . z .
    o . o o z o . s o
    . z . . # . . # .`,
  'mixed company': `
    . # . . c . . # .
    . z o o c o o s o
    . # . . c . . # .`,
  'stepping stones': `
    . _ . . _ . . _ .
    o _ o o _ o o _ o
    . # . . _ . . # .`,
  switchback: `
    . o o o # . . . # .
    . # . o o ^ o o = o
    . # . . # . . . # .`,
  'high road': `
    . / T T T T . .
    . . # . ^ . # .
    . . ^ . # . . .`,
  gauntlet: `
    . # . = . . # . .
    o ^ o # . . z o o
    . # . o o o # . .`,
  'broken kerb': `
    . _ _ _ . . # . .
    . o o ^ o o . _ _
    . # . _ _ _ o o o`,
  'log jam': `
    . L . . . # . . L .
    o L o o o = o o L o
    . L . . . # . . L .`,
  'rush hour': `
    . . C . . o o o . C .
    . o o o . C . o o o o
    . . # . . . . . . ^ .`,
  furnace: `
    . . G . . g . . G .
    o o g o . G . o ^ o
    . . G o o o o . G .`,
  landslide: `
    . . R . . ^ . . o o o
    . o o o o ^ o . R . .
    . . R . . R . . R . .`,
  'snow plough': `
    . . O . . . ^ . . . O
    . o o o o o ^ o o o o
    . . O . . . # . . . =`,
  'bell ringers': `
    . ^ . . # . . P .
    o P o o o o o ^ o
    . ^ . . # . . ^ .`,
  'quick step': `
    . # . o o
    o o o # .
    . # . # .`,
  'duck and cut': `
    . = . z .
    o = o z o
    . # . # .`,
  'hop and turn': `
    . ^ . # .
    o ^ o # .
    . ^ . o o`,
  'far door': `
    . . # .
    . . # .
    o o = o`,
  'three of a kind': `
    . z .
    o s o
    . c .`,
});
