import { patterns } from '../../elements/pattern';

/** Tier 2: two or three moves in a row. */
export const MEDIUM = patterns({
  'double hurdle': `
    . ^ . . . ^ .
    o ^ o o o ^ o
    . ^ . . . ^ .`,
  'up and under': `
    . ^ . . . = .
    o ^ o o o = o
    . ^ . . . = .`,
  chicane: `
    o o o . . # . . .
    . # . o o o o o .
    . # . . . # . . #`,
  slalom: `
    . . # . . . o o o
    o o . o o o . . #
    . . # . . # . . #`,
  'guard post': `
    . . # . .
    o . z o o
    . . # . .`,
  'shield wall': `
    . . s . .
    o o s o o
    . . s . .`,
  'crawl space': `
    . c . . . # .
    o c o o o . .
    . c . . . z .`,
  pothole: `
    . _ . . . _ .
    . # . o o _ o
    o o o . . # .`,
  'tempting gap': `
    o _ o o _ o
    . # . . # .
    . . . . . .`,
  'two tolls': `
    . = . . . # .
    . # . o o = o
    o = o . . # .`,
  conga: `
    . . . . . . . .
    o . z . z . z o
    . . # . . . # .`,
  'low road': `
    . # . . # . .
    . ^ . . = . .
    o ^ o o = o o`,
  'timber yard': `
    . L . . . . .
    o L o o o L o
    . # . . . L .`,
  crossroads: `
    . . . C . . . .
    . o o o o o . C
    . . . # . . o o`,
  'barrow and log': `
    . . . C . . . L .
    . . . . . o o L o
    o o o ^ o . . # .`,
  vents: `
    . . G . . . g .
    o o g o o . G .
    . . G . . o o o`,
  scree: `
    . . R . . o o o
    . o o o o . R .
    . . ^ . . . R .`,
  'fire walk': `
    . . G . . G .
    o o g o o g o
    . . G . . ^ .`,
  avalanche: `
    . . O . . . . o o
    . o o o o . O . .
    . . ^ . . . . . .`,
  'clock tower': `
    . . ^ . . . P .
    o o P o o o o o
    . . . . . . ^ .`,
  'cold snap': `
    . . P . . . ^ .
    . . ^ . o o ^ o
    o o o o . . O .`,
  'take your pick': `
    . = .
    o ^ o
    . # .`,
  'one way': `
    . # .
    . # .
    o o o`,
});
