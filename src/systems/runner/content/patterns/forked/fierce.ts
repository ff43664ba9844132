import { patterns } from '../../../elements/pattern';

/** Tier 4, from version 2. */
export const MORE_FIERCE = patterns(
  {
    'kings ransom': `
    . ^* . = $ . ^* . = $ .
    . #  . # . # .  # . . .
    o ^  o = o ^ o  = o o .`,
    'eye of the needle': `
    . . # . # $ # . .
    o o = o o o ^ o o
    . . # . # . # . .`,
    'grave robber': `
    . z . z . s $ . # .
    . # . # . # . . o o
    o ^ o o = o o . # .`,
    'no mans land': `
    . _ . # . . _* . # .
    o _ o o o . #  . = $
    . # . # o o _  o # .`,
    'hammer and tongs': `
    . = . ^  . # . z .
    o = o ^* . o o z o
    . # . #  . # . # .`,
    'snake pit': `
    . c . # . c* . # . .
    o c o = o #  . o o $
    . c . # . ^  . # . .`,
    threadbare: `
    . _  . _ _ . _ . .
    o _* o o ^ o = $ .
    . _  . _ _ . _ . .`,
    'last orders': `
    . # . z . # . ^  . .
    o = o z o = $ ^* . .
    . # . z . # . ^  . .`,
    crossfire: `
    o o # . # . o o # .
    . o o o ^ o o o = $
    . # . # . # . . # .`,
    drawbridge: `
    . _ . = . _  . = . .
    o _ o = o _* . = $ .
    . _ . = . _  . = . .`,
    portcullis: `
    . = . # . # . = .
    o = o ^ o ^ o = o
    . = . # . # . # .`,
    'running battle': `
    . z . # . z . # . s .
    o z o o z o z o o s $
    . # . # . # . # . # .`,
    millrace: `
    . # . o o # . o o
    o o o o # o o o #
    . # . # . # . # .`,
    'short fuse': `
    . ^ . s . .
    o ^ o s $ .
    . # . # . .`,
    'heel and toe': `
    . = . _  . .
    o = o _* . .
    . # . _  . .`,
    'back stairs': `
    . . # . ^ . # . .
    o o ^ o # . = $ .
    . . # . ^ o # . .`,
    stung: `
    . . W . ^ . W . . E* .
    o o W o ^ o W $ . .  .
    . . # . # . # . . .  .`,
    runaway: `
    . . K . ^ . K $ . . M .
    o o K o ^ o # . . . . .
    . . # . # . = o o o o .`,
    'blast hole': `
    . . G . K . R . ^  . .
    o o g o K $ . o ^* . .
    . . G . K . R . #  . .`,
    hailstorm: `
    . . I  . = . I . # .
    o o I* . = o I o = $
    . . I  . = . I . # .`,
    'black ice': `
    . . N . . = . N* . .
    o o N o o = o #  . .
    . . # . . # . N  o o`,
  },
  2,
);
