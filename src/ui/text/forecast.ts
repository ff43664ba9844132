import type { PatchKind } from '../../systems/tactics/content/patches';

const cellCount = (cells: number): string => `${cells} ${cells === 1 ? 'cell' : 'cells'}`;

const listOf = (names: readonly string[]): string => new Intl.ListFormat('en').format(names);

/** Each name once, with how many there are of it. */
function counted(names: readonly string[]): string {
  return listOf(
    [...new Set(names)].map((name) => {
      const count = names.filter((other) => other === name).length;
      return count > 1 ? `${name} ×${count}` : name;
    }),
  );
}

type Harms = readonly (readonly [name: string, damage: number])[];

const harmList = (harms: Harms): string =>
  harms.map(([name, damage]) => `${name} ${damage}`).join(', ');

/** What the card says will come of an order. Names come in lower case. */
export const forecastText = {
  endings: {
    atOnce: { won: 'Wins the mission!', lost: 'Loses the mission!', dawnBroke: 'Ends the night.' },
    roundEnd: {
      won: 'Ending the turn wins the mission!',
      lost: 'Ending the turn loses the mission!',
      // The clock already says which round is the last.
      dawnBroke: '',
    },
  },
  heroFalls: {
    onTheWay: (name: string): string => `The ${name} falls to a free strike.`,
    atOnce: (name: string): string => `The ${name} falls at once.`,
    roundEnd: (name: string): string => `The ${name} will fall this round.`,
  },
  destroys: (names: readonly string[]): string => `Destroys your ${counted(names)}.`,
  willBeDestroyed: (names: readonly string[]): string =>
    `Your ${counted(names)} will fall this round.`,
  hurts: (harms: Harms): string => `Hurts your own: ${harmList(harms)}.`,
  exposes: (harms: Harms): string => `Then struck: ${harmList(harms)}.`,
  takesOnTheWay: (damage: number): string => `Takes ${damage} on the way.`,
  sheathingAvoids: 'Sheathing first avoids it.',
  takesLater: (damage: number): string => `Will be struck for ${damage} there.`,
  burnsLater: (damage: number): string => `Will take ${damage} in the fire there.`,
  safe: 'Safe there this round.',
  changesStance: { drawn: 'Draws first.', sheathed: 'Sheathes first.' },
  deals: (damage: number, reasons: readonly string[]): string =>
    `${damage} damage${reasons.length > 0 ? ` (${reasons.join(', ')})` : ''}.`,
  slays: (enemies: number): string => `Slays ${enemies}.`,
  pins: (enemies: number): string => `Pins ${enemies}.`,
  ignites: (enemies: number): string => `Sets ${enemies} alight.`,
  rolls: 'Rolls the barrel.',
  springs: 'A plate throws it on.',
  lays: {
    oiled: (cells) => `Oils ${cellCount(cells)}.`,
    burning: (cells) => `Fire on ${cellCount(cells)}.`,
    iced: (cells) => `Ices ${cellCount(cells)}.`,
  } satisfies Record<PatchKind, (cells: number) => string>,
  setsOff: (boons: readonly string[]): string => `Sets off ${listOf(boons)}`,
  mends: (health: number): string => `Restores ${health}.`,
  ships: (names: readonly string[]): string => `Puts the ${counted(names)} aboard.`,
  speedsTo: (speed: number): string => `Speed rises to ${speed}.`,
  slowsTo: (speed: number): string => `Speed falls to ${speed}.`,
  wallsIn: (names: readonly string[]): string =>
    `Shuts the workers out of your unfinished ${counted(names)}.`,
} as const;
