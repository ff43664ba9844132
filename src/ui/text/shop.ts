import {
  fortUpgradeAmount,
  type FortUpgrade,
} from '../../systems/tactics/content/effects/fortUpgrades';
import type { UpgradeWords } from './runnerKinds';

function fortUpgrade(
  kind: FortUpgrade,
  name: string,
  say: (amount: number) => string,
): UpgradeWords {
  return { name, effect: (level) => say(fortUpgradeAmount(kind, level)) };
}

export const FORT_UPGRADE_WORDS: Readonly<Record<FortUpgrade, UpgradeWords>> = {
  stores: fortUpgrade('stores', 'Stores', (amount) => `Start with ${amount} more wood and stone.`),
  tools: fortUpgrade('tools', 'Tools', (percent) => `Workers work ${percent}% faster.`),
  masonry: fortUpgrade('masonry', 'Masonry', (health) => `The keep has ${health} more health.`),
  vigour: fortUpgrade('vigour', 'Vigour', (health) => `Heroes have ${health} more health.`),
  daylight: fortUpgrade('daylight', 'Daylight', (seconds) => `Days last ${seconds} s longer.`),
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
