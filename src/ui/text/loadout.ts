import type { ActionDef } from '../../systems/tactics/content/actions';
import type { Armour, Throwable } from '../../systems/tactics/content/equipment';

export const loadout = {
  title: 'Loadout',
  armour: 'Armour',
  armours: { tunic: 'Tunic', mail: 'Mail', plate: 'Plate' } satisfies Record<Armour, string>,
  pack: (name: string): string => `Pack a ${name.toLowerCase()}`,
  unpack: (name: string): string => `Leave a ${name.toLowerCase()}`,
  tooHeavy: (hero: string): string => `Too heavy for the ${hero.toLowerCase()}`,
  speed: (cells: number): string => `${cells} cells a turn`,
  invitation: 'Pack what you like. Weight costs speed.',
  effects: {
    firepot: ({ damage }) => `Firepot: ${damage} damage to five cells.`,
    frostFlask: () => 'Frost flask: pins all on five cells.',
    tonic: ({ heals }) => `Tonic: heals a hero by ${heals}.`,
  } satisfies Record<Throwable, (action: ActionDef) => string>,
  wears: (armour: string, health: number): string => `${armour}: ${health} health.`,
} as const;
