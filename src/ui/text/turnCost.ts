import type { Thing } from '../../app/tactics/picking';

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
  } as Partial<Record<Thing['kind'], string>>,
  several: (name: string, count: number): string => (count > 1 ? `${name} ×${count}` : name),
  falls: (count: number): string => (count > 1 ? 'fall' : 'falls'),
  minus: (amount: number): string => `−${amount}`,
  more: (count: number): string => `+${count}`,
  spoken: {
    loses: 'The mission is lost',
    takes: (name: string, amount: number): string => `${name} takes ${amount}`,
    falls: (name: string, count: number): string => `${name} ${count > 1 ? 'fall' : 'falls'}`,
    fire: 'fire',
    struckBy: (loss: string, strikers: string): string => `${loss}, struck by ${strikers}`,
    more: (count: number): string => `${count} more`,
  },
} as const;
