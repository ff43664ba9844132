/** The strip that says what ending the turn would cost. */
export const turnCostText = {
  title: 'If the turn ends now',
  allSafe: 'All safe',
  mission: 'Mission',
  lost: 'lost',
  /** For names that are too long for a chip. */
  shortNames: {
    tower: 'Tower',
    storehouse: 'Store',
    spikes: 'Trap',
    springPlate: 'Plate',
    oilBarrel: 'Barrel',
  },
  falls: '{count, plural, one {falls} other {fall}}',
  minus: '−{amount}',
  more: '+{count}',
  spoken: {
    loses: 'The mission is lost',
    takes: '{name} takes {amount}',
    falls: '{name} {count, plural, one {falls} other {fall}}',
    fire: 'fire',
    struckBy: '{loss}, struck by {strikers}',
    more: '{count} more',
  },
} as const;
