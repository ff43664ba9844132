import { patterns } from '../../../elements/pattern';

/** Tier 0, from version 2. */
export const MORE_BREATHERS = patterns(
  {
    'kerb to kerb': `
    o o . . . . .
    . . o o o . .
    . . . . . o o`,
    'twin lines': `
    o o o o
    . . . .
    o o o o`,
    skylark: `
    . . .  . .
    o o .* o o
    . . .  . .`,
    'short hop': `
    o ^ o
    . . .
    . . .`,
    bow: `
    . . o o o . .
    o o . . . o o
    . . . . . . .`,
    'lone guard': `
    . . . . .
    . . . . .
    o o s o o`,
  },
  2,
);

/** Tier 1, from version 2. */
export const MORE_EASY = patterns(
  {
    'first cache': `
    . . = $ .
    o o . . .
    . . . . .`,
    'high prize': `
    . . ^* . .
    o o .  o o
    . . .  . .`,
    bodyguard: `
    . . . . . .
    o o o o o o
    . . z $ . .`,
    'over the ditch': `
    o o .  o o
    . . #  . .
    . . _* . .`,
    'two posts': `
    . # . . . # .
    o o o o o o o
    . . . # . . .`,
    'late turn': `
    o o o . . #
    . . . o o o
    . . . . . .`,
    'pothole pair': `
    . . _ . . .
    o o o _ o o
    . . . . . .`,
    'side gate': `
    o o = o o
    . . # . .
    . . . . .`,
    'fence end': `
    . . ^ . .
    . . ^ . .
    o o o o o`,
    lookout: `
    . . . s $ .
    o o . . . .
    . . o o o o`,
    'step aside': `
    . . . .
    o o . #
    . . o o`,
    'road hog': `
    . . . . . .
    o o . E o o
    . . . . . .`,
    buzz: `
    . . W $ . .
    . . . . . .
    o o o o o o`,
    shunter: `
    . . . . . .
    . . . . M .
    o o o . . .`,
    bounce: `
    . . . . . .
    o o K $ . .
    . . . . . .`,
    drip: `
    . . . I . .
    o o o I o o
    . . . . . .`,
    toboggan: `
    . . . . . .
    o o . N o o
    . . . N . .`,
  },
  2,
);
