import { keysOf } from '../../core/lists';
import { PLAIN_KIT, RUNNERS, UPGRADE_AMOUNTS } from '../content/kit';
import type { Kit } from '../content/kit';

const UPGRADES = keysOf(UPGRADE_AMOUNTS);

/** A digit for the runner, then one for each upgrade's level. Nothing, for the plain kit. */
export function encodeKit({ runner, upgrades }: Kit): string | undefined {
  const digits = [RUNNERS.indexOf(runner), ...UPGRADES.map((name) => upgrades[name] ?? 0)];
  return digits.some((digit) => digit > 0) ? digits.join('') : undefined;
}

/** Nothing, if these rules have no such kit. */
export function decodeKit(code: string | undefined): Kit | undefined {
  if (code === undefined) return PLAIN_KIT;
  const runner = RUNNERS[Number(code[0])];
  const levels = UPGRADES.map((name, index) => [name, Number(code[index + 1])] as const);
  const areKnown = levels.every(([name, level]) => level in UPGRADE_AMOUNTS[name]);
  if (!runner || !areKnown || code.length !== UPGRADES.length + 1) return undefined;
  return { runner, upgrades: Object.fromEntries(levels) };
}
