import { patterns } from '../../elements/pattern';

/** Two ramps lead up to the roofs. The road is clear wherever a missed leap puts the hero down. */
export const HIGH_ROAD = patterns(
  {
    caravan: `
    . . / A H H H ~ H H H H ~ H H H H ~ H H H$ . . .
    . . . . ^ . . . . . o = . . . o o ^ . . .  . . .
    . . . . . # . . ^ . . . # . . = . . . # .  . o o`,
    'change of horses': `
    . . / A H H H H ~ H H H . . . . . . .  . . . . .
    . . . . . ^ . . . . . H H H H ~ H H H$ . . . . .
    o o . . . # . . = . . . o o . . o o .  . ^ . o o`,
    'middle way': `
    . . . . # . . . . . . . ^ . . . . . . =  . . . .
    . . / A H H H ~ H H H H ~ H H ~ H H H H$ . . . .
    o o . . ^ o o . . . . . o o . . . . . .  . ^ o o`,
    'grand tour': `
    . . / A H H H ~ H H . . . . . . . . . .  . . . .
    . . . . = . . . . H H H ~ H H . . . . .  . . . .
    o o . . # . o o ^ o . . / A H H H ~ H H$ . . . .`,
    'second chance': `
    . . / A H H ~ H H H$ . . . . / A H H ~ H H$ . .
    . . . . ^ . . . . .  o = o . . . . . . . .  . .
    o o . . # . ^ . . .  . . # . . = . ^ . . #  o o`,
    'both sides': `
    . . / A H H H H ~ H H H ~ H H H H  H ~ H H$ . . .
    . . . . z . . . . . . . o o . . .  . . . .  z . .
    . . . . . / A H H ~ H H H H ~ H H$ . . . o  o . .`,
    'there and back': `
    . . / A H H H . . . . . / A H H H ~ H H$ . . . .
    . . . . . . H H H ~ H H H H H . . . . .  . . . .
    o o . . ^ . o o = . . . . . o o ^ . . .  . . o o`,
  },
  2,
);
