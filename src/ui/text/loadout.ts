import type { Armour } from '../../systems/tactics/content/effects/armours';
import type { Throwable } from '../../systems/tactics/content/throwables';
import type { ActionStats } from '../../systems/tactics/effects/statTypes';

export const loadout = {
  title: 'Loadout',
  armour: 'Armour',
  armours: { tunic: 'Tunic', mail: 'Mail', plate: 'Plate' } satisfies Record<Armour, string>,
  pack: (name: string): string => `Pack a ${name.toLowerCase()}`,
  unpack: (name: string): string => `Leave a ${name.toLowerCase()}`,
  tooHeavy: (hero: string): string => `Too heavy for the ${hero.toLowerCase()}`,
  burden: (pounds: number, cells: number): string =>
    `Carries ${pounds} lb, so moves ${cells} cells a turn.`,
  effects: {
    firepot: ({ damage }) => `${damage} damage on five cells`,
    frostFlask: () => 'Halts foes on five cells',
    tonic: ({ heals }) => `Heals a hero by ${heals}`,
  } satisfies Record<Throwable, (action: ActionStats) => string>,
} as const;
