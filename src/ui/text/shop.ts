import { boonAmount, type Boon } from '../../systems/tactics/content/boons';
import type { UpgradeWords } from './runner';

function boon(kind: Boon, name: string, say: (amount: number) => string): UpgradeWords {
  return { name, effect: (level) => say(boonAmount({ [kind]: level }, kind)) };
}

export const FORT_UPGRADES: Readonly<Record<Boon, UpgradeWords>> = {
  stores: boon('stores', 'Stores', (amount) => `Start with ${amount} more wood and stone.`),
  tools: boon('tools', 'Tools', (percent) => `Workers work ${percent}% faster.`),
  masonry: boon('masonry', 'Masonry', (health) => `The keep has ${health} more health.`),
  vigour: boon('vigour', 'Vigour', (health) => `Heroes have ${health} more health.`),
  daylight: boon('daylight', 'Daylight', (seconds) => `Days last ${seconds} s longer.`),
};

export const shop = {
  road: 'Road',
  fort: 'Fort',
  runners: 'Runners',
  level: (level: number, top: number): string => `Level ${level} of ${top}`,
  buy: (name: string, price: number): string => `Buy ${name} for ${price} gems`,
  soldOut: 'Max',
  tooDear: (short: string): string => `You need ${short} more gems.`,
  choose: (name: string): string => `Run as the ${name}`,
  pick: 'Pick',
  orWin: (mission: string): string => `Free for winning ${mission}.`,
  roadNote: 'Daily and shared runs go without, so scores compare.',
  fortNote: 'For the campaign. Skirmishes go without.',
} as const;
