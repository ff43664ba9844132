import { COMPANY_IDS, type VentureDeed } from '../expedition/companies';
import { isConcluded, islandsHeld, type Expedition } from '../expedition/expedition';
import { storyOf } from '../expedition/story';
import { TOP_RANK } from '../tactics/content/effects/ranks';
import {
  addToHistory,
  battleIdOf,
  isCompanyOpen,
  latestExpedition,
  type StoredExpedition,
} from './expeditionRecords';
import { packExpedition } from './packedExpedition';
import type { Save } from './save';

const GEMS_A_WIN = { plain: 1000, aRank: 200 };

/** Counts an expedition's deeds as it ends, and opens what they have earned. One that was given up on its first road earns nothing. */
function conclude(save: Save, stored: StoredExpedition, expedition: Expedition): void {
  const { expeditions: records } = save;
  const { deeds, ranksWon } = records;
  const { stage, rank, company, boons, legs } = expedition;
  const closed = COMPANY_IDS.filter((id) => !isCompanyOpen(records, id));
  const add = (deed: VentureDeed, count: number): void =>
    void (deeds[deed] = (deeds[deed] ?? 0) + count);
  add('ended', Number(legs.some(({ island }) => island)));
  add('won', Number(stage === 'won'));
  add('built', storyOf(expedition).built);
  deeds.mostIslands = Math.max(deeds.mostIslands ?? 0, islandsHeld(expedition));
  deeds.mostBoons = Math.max(deeds.mostBoons ?? 0, boons.length);
  stored.opened = closed.filter((id) => isCompanyOpen(records, id));
  if (stage === 'won') {
    const gems = GEMS_A_WIN.plain + rank * GEMS_A_WIN.aRank;
    save.tactics.gems += gems;
    stored.gems += gems;
    ranksWon[company] = Math.max(ranksWon[company] ?? 0, rank);
    if (rank >= records.topRank && rank < TOP_RANK) stored.openedRank = records.topRank = rank + 1;
  }
  addToHistory(records, stored);
}

/** Stores the next revision of an expedition. `gems` are those that it has earned since the last. */
export function keepExpedition(
  save: Save,
  id: string,
  expedition: Expedition,
  savedAt: number,
  gems = 0,
): StoredExpedition {
  const latest = latestExpedition(save.expeditions);
  const before = latest?.id === id ? latest : undefined;
  const stored: StoredExpedition = {
    ...packExpedition(expedition),
    id,
    revision: (before?.revision ?? 0) + 1,
    savedAt,
    gems: (before?.gems ?? 0) + gems,
    opened: [],
  };
  save.expeditions.current = stored;
  // Only the battle in hand is kept: one of an expedition that is given up, or damaged, would stay for ever.
  save.battles = save.battles.filter(
    (battle) =>
      battle.route.mode !== 'expedition' ||
      (battle.id === battleIdOf(stored) && stored.stage === 'island'),
  );
  if (isConcluded(expedition)) conclude(save, stored, expedition);
  return stored;
}
