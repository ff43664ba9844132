import { itemAt } from '../core/lists';
import { MISSION_IDS, type MissionId } from '../maps/missions';
import type { Difficulty } from '../tactics/content/difficulties';
import type { TacticsRecords } from './tacticsRecords';

/** The share of the keep that must stand for the second star. */
export const STAR_KEEP_PERCENT = 70;
export const MOST_STARS = 3 * MISSION_IDS.length;
const GEMS_A_STAR = 100;
const GEMS_A_VICTORY: Readonly<Record<Difficulty, number>> = { easy: 100, normal: 200, hard: 350 };

/** How a mission was won. */
export interface MissionWin {
  readonly map: MissionId;
  readonly difficulty: Difficulty;
  readonly keepPercent: number;
  readonly heroesFallen: number;
  /** From salvage, and from calling nights early. */
  readonly gems: number;
}

/** For the win, for the keep, and for losing no hero. */
export function starsFor({ keepPercent, heroesFallen }: MissionWin): [boolean, boolean, boolean] {
  return [true, keepPercent >= STAR_KEEP_PERCENT, heroesFallen === 0];
}

/** The most won in one game, at any difficulty. */
export function starsOn({ victories }: TacticsRecords, map: MissionId): number {
  return Math.max(0, ...victories.filter((won) => won.map === map).map(({ stars }) => stars));
}

/** A mission opens when the one before it has been won. */
export function isOpen(records: TacticsRecords, map: MissionId): boolean {
  const before = MISSION_IDS[MISSION_IDS.indexOf(map) - 1];
  return !before || starsOn(records, before) > 0 || starsOn(records, map) > 0;
}

export function missionAfter(map: MissionId): MissionId | undefined {
  return MISSION_IDS[MISSION_IDS.indexOf(map) + 1];
}

export function isCampaignWon(records: TacticsRecords): boolean {
  return starsOn(records, itemAt(MISSION_IDS, MISSION_IDS.length - 1)) > 0;
}

export function nextMission(records: TacticsRecords): MissionId | undefined {
  return MISSION_IDS.find((map) => starsOn(records, map) === 0);
}

/** Gives the gems that it paid. A loss pays none, or gems could be farmed by calling the night and losing. */
export function recordMissionWin(records: TacticsRecords, missionWin: MissionWin): number {
  const { map, difficulty, keepPercent } = missionWin;
  const stars = starsFor(missionWin).filter(Boolean).length;
  const newStars = Math.max(0, stars - starsOn(records, map));
  const earlier = records.victories.find((won) => won.map === map && won.difficulty === difficulty);
  if (earlier) {
    earlier.keepPercent = Math.max(earlier.keepPercent, keepPercent);
    earlier.stars = Math.max(earlier.stars, stars);
  } else {
    records.victories.push({ map, difficulty, keepPercent, stars });
  }
  const gems = missionWin.gems + GEMS_A_VICTORY[difficulty] + newStars * GEMS_A_STAR;
  records.gems += gems;
  return gems;
}
