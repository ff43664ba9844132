import type { RunEffect } from '../effects/effect';
import { PERKS, ROAD_UPGRADES } from './kit';
import { POWER_UPS } from './powerUps';
import { TWISTS } from './twists';

const STATUSES = {
  /** A broken shield carries the hero through everything for a moment. */
  guard: { modifiers: [{ of: 'run', stat: 'smashes', set: true }] },
  /** Draws in the gems that a fallen boss spills. */
  spoils: { modifiers: [{ of: 'run', stat: 'drawsGems', set: true }] },
} satisfies Record<string, RunEffect>;

export type RunStatus = keyof typeof STATUSES;

export function isRunStatus(id: string): id is RunStatus {
  return id in STATUSES;
}

const DAUNTLESS: RunEffect = { modifiers: [{ of: 'run', stat: 'survives', set: true }] };

export const RUN_EFFECTS: Readonly<Partial<Record<string, RunEffect>>> = {
  ...POWER_UPS,
  ...ROAD_UPGRADES,
  ...PERKS,
  ...STATUSES,
  ...TWISTS,
  dauntless: DAUNTLESS,
};
