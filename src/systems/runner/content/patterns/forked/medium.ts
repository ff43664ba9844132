import { patterns } from '../../../elements/pattern';

/** Tier 2, from version 2. */
export const MORE_MEDIUM = patterns(
  {
    'toll and tithe': `
    . . = $ . . ^* . .
    o o # . . . .  . .
    . . . o o o o  o o`,
    'guarded hoard': `
    . . z . z $ .
    . . # . # . .
    o o o o o o o`,
    'far leap': `
    . . _* . . . # .
    o o _  o o o o .
    . . #  . . . . .`,
    'under the arch': `
    . . # . . .
    . . = $ . .
    o o ^ o o o`,
    stagger: `
    . # . . . . . # .
    o o o . # . o o o
    . . . o o o . . .`,
    'hurdle and hide': `
    . ^ . . . # .
    o ^ o o o o .
    . # . . . = .`,
    'two sentries': `
    . . z . . . .
    o o o . . z o
    . . # . . # .`,
    'ditch and duck': `
    . _ . . . = .
    o _ o o o = o
    . _ . . . . .`,
    'crawlers nest': `
    . . c* . . . .
    o o #  . o o o
    . . .  o o ^ .`,
    keyhole: `
    . . # . . # . .
    o o o o o = $ .
    . . # . . . . .`,
    'shield and purse': `
    . . s $ . . .
    o o . . o o #
    . . ^ . . . .`,
    'split rail': `
    . ^ . . # . .
    . # o o o o o
    o ^ o . . ^ .`,
    'wide berth': `
    . . # o o o
    o o # . . .
    . . . . . .`,
    potholes: `
    . _ . . . _ . .
    o o o _ o o o .
    . _ . . . _ . .`,
    'narrow way': `
    . _ _ _ . .
    o o o o o o
    . # . # . .`,
    'cart and coin': `
    . . . . . . $ .
    o o . . . C . .
    . . o o o o o o`,
    hedgerow: `
    . . E* . . . . ^ .
    o o .  . . o o ^ o
    . . .  . . . o . .`,
    hive: `
    . . W . . . W $ .
    o o W o o o . . .
    . . . . . . ^ . .`,
    points: `
    . . . . M . . $ .
    o o . . . . . . .
    . . o o ^ o o o o`,
    cooperage: `
    . . K . . . ^ .
    o o K o o o ^ o
    . . . . . . # .`,
    thaw: `
    . . I* . . . I .
    o o .  o o o I o
    . . I  . . . . .`,
    rookery: `
    . . N . . . . # .
    o o N o o o . N .
    . . . . . . o o o`,
  },
  2,
);
