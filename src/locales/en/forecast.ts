import type { PatchKind } from '../../systems/tactics/content/patches';

export const forecastText = {
  endings: {
    atOnce: {
      won: 'Wins the mission!',
      lost: 'Loses the mission!',
      dawnBroke: 'Ends the night.',
    },
    roundEnd: {
      won: 'Ending the turn wins the mission!',
      lost: 'Ending the turn loses the mission!',
    },
  },
  ifEnded: 'If the turn ends now',
  heroFalls: {
    onTheWay: '{name} falls to a free strike.',
    atOnce: '{name} falls at once.',
    roundEnd: '{name} will fall this round.',
  },
  destroys: 'Destroys {names}.',
  willBeDestroyed: '{names} will fall this round.',
  harm: '{name} {amount}',
  hurts: 'Hurts your own: {harms}.',
  exposes: 'Then struck: {harms}.',
  takesOnTheWay: 'Takes {damage} on the way.',
  sheathingAvoids: 'Sheathing first avoids it.',
  takesLater: 'Will be struck for {damage} there.',
  burnsLater: 'Will take {damage} there, counting the fire.',
  safe: 'Safe there this round.',
  changesStance: {
    drawn: 'Draws first.',
    sheathed: 'Sheathes first.',
  },
  deals: { plain: '{damage} damage.', because: '{damage} damage ({reasons}).' },
  slays: 'Slays {enemies}.',
  pins: 'Pins {enemies}.',
  ignites: 'Sets {enemies} alight.',
  rolls: 'Rolls the barrel.',
  springs: 'A plate throws it on.',
  lays: {
    oiled: 'Oils {cells, plural, one {# cell} other {# cells}}.',
    burning: 'Fire on {cells, plural, one {# cell} other {# cells}}.',
    iced: 'Ices {cells, plural, one {# cell} other {# cells}}.',
  } satisfies Record<PatchKind, unknown>,
  setsOff: 'Sets off {boons}',
  mends: 'Restores {health}.',
  ships: 'Puts {names} aboard.',
  speedsTo: 'Speed rises to {speed}.',
  slowsTo: 'Speed falls to {speed}.',
  shutsKeepIn: 'Cuts the keep off from every tree and rock. Leave a gap, or a gate.',
  wallsIn: 'Shuts the workers out of {names}, still unfinished.',
} as const;
