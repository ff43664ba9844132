import { patterns } from '../../elements/pattern';

/** Tier 4: as much as the fairness limits allow. */
export const FIERCE = patterns({
  needle: `
    . o o # . # o o # .
    . # o o o o o . # .
    . # . # . # . . o o`,
  'drum roll': `
    . ^ . = . ^ . = . .
    o ^ o = o ^ o = o o
    . ^ . = . ^ . = . .`,
  'last stand': `
    . z . z . # . s . .
    . z . z . z o s o o
    . # . z . # . s . .`,
  zigzag: `
    o o . # . # . # . o o
    . # o o o # o o o # .
    . # . # o o o # . # .`,
  'leap of faith': `
    . _ . # . . _ . = .
    o _ o o o . # . # .
    . # . _ o o _ o = o`,
  'the works': `
    . # . . = . . c . . # .
    o ^ o o # . . # . o z o
    . # . o = o o c o o # .`,
  'rampart run': `
    . / T T _ T T . . . # .
    . . # . # . # . o = o o
    . . = . . ^ . . # . # .`,
  trapdoors: `
    . _ _ . o _ o . _ _ .
    . o o . _ _ _ . o o .
    . _ _ _ . # . _ _ _ .`,
  'press gang': `
    . s . . z . . c . . z .
    o s o o z o o c o o z o
    . # . . # . . # . . # .`,
  'tight squeeze': `
    . # . # . o o = o o
    o = o ^ o o . # . .
    . # . # . . . # . .`,
  sawmill: `
    . L . . = . . C . . L .
    o L o o = o . . . . L o
    . L . . # o o ^ o o # .`,
  inferno: `
    . . G . g . R . G . .
    o o g o G o ^ o g o o
    . . G . o . R . G . .`,
  'rock and roll': `
    . . R . ^ . . R . = .
    . o o o ^ o . R . # .
    . . R . # o o o o = o`,
  whiteout: `
    . . O . . P . . ^ . . O
    . o o o o ^ o o ^ o o o
    . . O . . ^ . . # . . =`,
  carillon: `
    . P . . ^ . . ^ . . P .
    o ^ o o P o o ^ o . ^ .
    . ^ . . ^ . . # . o o o`,
  'far side': `
    . o o # . . # o o
    . # o o o o # o .
    . # . # o o o . .`,
  'one two': `
    . z . ^ .
    o z o ^ o
    . # . ^ .`,
  'dive for it': `
    . ^ = . .
    o ^ = o o
    . ^ = . .`,
  pinball: `
    . o o # . o o # . o o # .
    . # o o o o # o o o o . .
    . # . # . . # . # . # o o`,
});
