import { patterns } from '../../../elements/pattern';

/** Tier 3, from version 2. */
export const MORE_HARD = patterns(
  {
    treasury: `
    . . = $ . ^* . . = $ .
    . . # . . #  . . # . .
    o o ^ o o o  o o o ^ o`,
    tightrope: `
    . . _ _ ^* _ _ . .
    o o _ . .  . _ o o
    . . # o o  o # . .`,
    'rear guard': `
    . z . . s $ . . # .
    o ^ o o # o o o o o
    . # . . ^ . . . z .`,
    'hop skip': `
    . ^ . . # . . _* .
    o ^ o o o o . #  .
    . # . . = . . o  o`,
    'toll road': `
    . = . . = . . = $ .
    o = o o # . . # . .
    . # . . ^ o o ^ o o`,
    'crooked mile': `
    . . # . o o o # . .
    o o o o o # . o o $
    . . # . . # . # . .`,
    'three graves': `
    . c* . . c* . . c* .
    . #  . . #  . . #  .
    o ^  o o =  o o ^  o`,
    'pit and post': `
    . _ . . # . . _  .
    o _ o o = $ . _* .
    . # . . # . . _  .`,
    'cut and run': `
    . # . . z $ . . # .
    o z o o # . . o o o
    . # . . ^ . . . # .`,
    'low ceiling': `
    . = . = . . . # .
    o = o = o o . z $
    . # . # . . . # .`,
    'side pocket': `
    . . # . $ . # . .
    o o o o o o o o o
    . . ^ . # . ^ . .`,
    'long jump': `
    . . _ . . . _* . .
    o o _ o o o #  . .
    . . # . . . _  o o`,
    'shield line': `
    . s . . # . . s .
    o s $ . o o o # .
    . s . . # . . ^ .`,
    scissors: `
    o o o # . . o o o
    . # o o o o o # .
    . # . . # . . # .`,
    'double door': `
    . # . . = . . #  .
    o = o o # . . ^* .
    . # . . ^ o o #  .`,
    stile: `
    . ^ . . z . . ^ .
    o ^ o o # o o ^ o
    . ^ . . = . . # .`,
    alley: `
    . # # # # . .
    o ^ o o = o o
    . # # # # . .`,
    'hot step': `
    . # . . _ . .
    o ^ o o _ o o
    . ^ . . _ . .`,
    'hog wild': `
    . . E* . . . W $ . . ^ .
    o o .  . . o # o o ^ o .
    . . .  o o . = . . # . .`,
    swarm: `
    . . W . . ^ . . W .
    o o W $ . ^ o o W o
    . . W . . # . . # .`,
    sidings: `
    . . . . M . . . K $ .
    o o . . . . . . # . .
    . . o o ^ o o o ^ o o`,
    'powder store': `
    . . K . . G . . K .
    o o K $ . g o o # o
    . . # . . G . . K .`,
    'cold shower': `
    . . I . . = . . I* .
    o o I o o = o o #  .
    . . I . . # . . I  .`,
    march: `
    . . N* . . . # . . N .
    o o N  o o o = o o N o
    . . #  . . . # . . . .`,
  },
  2,
);
