import type { BattleEvent } from '../../systems/tactics/events';

const count = (amount: number, name: string): string => (amount > 1 ? `${name} ×${amount}` : name);

/** What only a screen reader says. */
export const narration = {
  news: 'Events',
  cursor: 'Cursor',
  cost: 'Cost',
  cell: (column: number, row: number): string => `Column ${column}, row ${row}`,
  stat: (label: string, value: string | number): string =>
    `${label} ${String(value).replace('/', ' of ')}`,
  marked: 'Marked for a strike',
  landing: 'Landing place',
  confirmTo: (deed: string): string => `Confirm: ${deed}`,
  select: 'select',
  walk: 'walk here',
  work: 'work on it',
  build: (name: string): string => `build ${name}`,
  startLine: (name: string): string => `start ${name} here`,

  count,
  takes: (name: string, damage: number): string => `${name} takes ${damage}`,
  regains: (name: string, health: number): string => `${name} regains ${health}`,
  more: (things: number): string => `${things} more hurt`,
  lists: {
    landed: 'Landed',
    surfaced: 'Came up',
    raised: 'Raised',
    promoted: 'Promoted',
    slain: 'Slain',
    withdrew: 'Withdrew',
    shoved: 'Shoved',
    heroFell: 'Fallen',
    destroyed: 'Destroyed',
    sitePlaced: 'Site placed',
    built: 'Built',
    upgraded: 'Upgraded',
    sold: 'Sold',
    lifted: 'Lifted',
    dropped: 'Dropped',
    shipped: 'Shipped',
  } satisfies Partial<Record<BattleEvent['type'], string>>,
  stance: (name: string, drawn: boolean): string => `${name} ${drawn ? 'draws' : 'sheathes'}`,
  yourTurn: (round: number, enemies: number): string =>
    `Round ${round}, your turn. ${enemies} ${enemies === 1 ? 'enemy' : 'enemies'}`,
  threatened: 'Marked',
  nextBoats: 'Landing next round',
  comesUp: (name: string, cell: string): string => `${name} comes up next round: ${cell}`,
  ground: (name: string, cells: number): string =>
    `${name} on ${cells} ${cells === 1 ? 'cell' : 'cells'}`,
  nightFalls: 'Night falls',
  dawn: (day: number): string => `Dawn of day ${day}`,
  undone: 'Undone',
} as const;
