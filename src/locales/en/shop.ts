export const shop = {
  road: 'Road',
  fort: 'Fort',
  runners: 'Runners',

  colours: 'Colours',
  banners: 'Banners',
  level: 'Level {level} of {top}',
  buy: 'Buy {name} for {price, number} gems',
  soldOut: 'Max',
  tooDear: 'You need {short, plural, one {# more gem} other {# more gems}}.',
  choose: 'Choose: {name}',
  pick: 'Pick',
  orWin: 'Free for winning {mission}.',
  orOpen: 'Free with {company}.',
  roadNote: 'Daily and shared runs go without, so scores compare.',
  fortNote: 'For the campaign only.',
  fineryNote: 'Seen on every hero and keep, on the road and at the fort.',
  colourNames: {
    own: 'Their own',
    crimson: 'Crimson',
    forest: 'Forest',
    violet: 'Violet',
    gold: 'Gold',
    midnight: 'Midnight',
  },
  bannerNames: {
    none: 'None',
    sun: 'Sun',
    stag: 'Stag',
    wave: 'Wave',
    flame: 'Flame',
    star: 'Star',
    crown: 'Crown',
  },
  roadUpgrades: {
    magnetTime: {
      name: 'Magnet',
      detail: 'Lasts {amount} s',
    },
    shieldTime: {
      name: 'Shield',
      detail: 'Lasts {amount} s',
    },
    doubleTime: {
      name: 'Double gems',
      detail: 'Lasts {amount} s',
    },
    flair: {
      name: 'Flair',
      detail: 'A multiplier holds for {amount} s',
    },
    headStart: {
      name: 'Head start',
      detail: 'Open with a dash of {amount} m',
    },
  },
  fortUpgrades: {
    stores: {
      name: 'Stores',
      detail: '+{amount} wood and stone',
    },
    tools: {
      name: 'Tools',
      detail: 'Work is {amount}% faster',
    },
    masonry: {
      name: 'Masonry',
      detail: '+{amount} keep health',
    },
    vigour: {
      name: 'Vigour',
      detail: '+{amount} hero health',
    },
    daylight: {
      name: 'Daylight',
      detail: 'Days last {amount} s longer',
    },
  },
} as const;
