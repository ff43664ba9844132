import { HERO_KINDS } from '../../catalog/heroes';
import {
  PLAIN_KIT,
  ROAD_UPGRADE_KINDS,
  TOP_LEVEL,
  type Kit,
  type RoadUpgrade,
} from '../content/kit';

/** Release 1 wrote a digit for the runner, then one for each upgrade's level, in these orders. */
const DIGIT_RUNNERS = ['knight', 'ranger', 'warden'];
const DIGIT_UPGRADES = ['magnetTime', 'shieldTime', 'doubleTime', 'flair', 'headStart'];

/**
 * Such as `ranger-flair2-headStart1`, or nothing for the plain kit. It uses names, so adding an
 * upgrade breaks no link.
 */
export function encodeKit({ runner, upgrades }: Kit): string | undefined {
  const levels = ROAD_UPGRADE_KINDS.flatMap((name) =>
    upgrades[name] ? `${name}${upgrades[name]}` : [],
  );
  return runner === PLAIN_KIT.runner && levels.length === 0
    ? undefined
    : [runner, ...levels].join('-');
}

function partsOf(code: string): (string | undefined)[] {
  if (!/^\d{6}$/.test(code)) return code.split('-');
  return [
    DIGIT_RUNNERS[Number(code[0])],
    ...DIGIT_UPGRADES.map((name, index) => name + code.charAt(index + 1)),
  ];
}

/** Returns nothing if this release has no such kit. */
export function decodeKit(code: string | undefined): Kit | undefined {
  if (code === undefined) return PLAIN_KIT;
  const [first, ...levels] = partsOf(code);
  const runner = HERO_KINDS.find((kind) => kind === first);
  const upgrades: Partial<Record<RoadUpgrade, number>> = {};
  for (const part of levels) {
    const [, name, level] = /^([a-z]+)(\d)$/i.exec(part ?? '') ?? [];
    const upgrade = ROAD_UPGRADE_KINDS.find((kind) => kind === name);
    if (!upgrade || Number(level) > TOP_LEVEL) return undefined;
    upgrades[upgrade] = Number(level);
  }
  return runner && { runner, upgrades };
}
