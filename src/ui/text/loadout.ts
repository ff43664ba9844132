import type { Armour } from '../../systems/tactics/content/effects/armours';
import type { Throwable } from '../../systems/tactics/content/throwables';
import type { ActionStats } from '../../systems/tactics/effects/statTypes';

export const loadout = {
  title: 'Loadout',
  armour: 'Armour',
  armours: { tunic: 'Tunic', mail: 'Mail', plate: 'Plate' } satisfies Record<Armour, string>,
  rests: 'Rounds that an ability rests',
  trade: {
    health: (more: number): string => `${Math.abs(more)} ${more > 0 ? 'more' : 'less'} health`,
    speed: (more: number): string =>
      `${Math.abs(more)} ${more > 0 ? 'more' : 'fewer'} cells a turn`,
    rest: (longer: number): string =>
      `abilities ready ${Math.abs(longer) === 1 ? 'a round' : `${Math.abs(longer)} rounds`} ${longer > 0 ? 'later' : 'sooner'}`,
    whole: (name: string, gains: readonly string[], losses: readonly string[]): string => {
      const sides = [gains, losses].map((side) => side.join(' and ')).filter(Boolean);
      return `${name}: ${sides.join(', but ') || 'full speed, and a fair share of health'}.`;
    },
  },
  oneEach: 'One each. The island may give more.',
  pack: (name: string): string => `Pack a ${name.toLowerCase()}`,
  tooHeavy: (hero: string): string => `Too heavy for the ${hero.toLowerCase()}`,
  burden: (pounds: number, cells: number): string =>
    `Carries ${pounds} lb, so moves ${cells} cells a turn.`,
  effects: {
    firepot: ({ damage }) => `${damage} damage on five cells`,
    frostFlask: () => 'Halts foes on five cells',
    tonic: ({ heals }) => `Heals a hero by ${heals}`,
  } satisfies Record<Throwable, (action: ActionStats) => string>,
} as const;
