import * as v from 'valibot';
import { COMPANIES, COMPANY_IDS, VENTURE_DEEDS, type Company } from '../expedition/companies';
import { isConcluded, STAGES } from '../expedition/expedition';
import { Count } from './count';

const HISTORY_KEPT = 30;

const StoredSchema = v.object({
  id: v.string(),
  /** Counts its saves, so that a tab can tell when another has played on. */
  revision: Count,
  /** Enough for the title, which does not have the rules at hand. */
  company: v.picklist(COMPANY_IDS),
  leg: Count,
  stage: v.picklist(STAGES),
  /** In milliseconds since 1970. */
  savedAt: Count,
  gems: Count,
  /** The companies that it has opened, and the rank. */
  opened: v.array(v.picklist(COMPANY_IDS)),
  openedRank: v.optional(Count),
  /** As `packExpedition` writes it. */
  state: v.string(),
  checksum: Count,
});

export type StoredExpedition = v.InferOutput<typeof StoredSchema>;

const isStored = (stored: unknown): stored is StoredExpedition => v.is(StoredSchema, stored);

/** Each part has a fallback, so damage to one costs no other, and nothing else in the save. */
export const ExpeditionRecordsSchema = v.object({
  /** The latest, ended or not. */
  current: v.fallback(
    v.optional(v.union([StoredSchema, v.literal('damaged')])),
    (found) => found && 'damaged',
  ),
  /** Those that have ended, the latest first. */
  history: v.fallback(
    v.pipe(
      v.array(v.unknown()),
      v.transform((all) => all.filter(isStored)),
    ),
    () => [],
  ),
  deeds: v.fallback(v.record(v.picklist(VENTURE_DEEDS), Count), () => ({})),
  /** The highest that may be chosen. */
  topRank: v.fallback(Count, 0),
  /** For each company, the highest rank that it has won at. */
  ranksWon: v.fallback(v.record(v.picklist(COMPANY_IDS), Count), () => ({})),
});

export type ExpeditionRecords = v.InferOutput<typeof ExpeditionRecordsSchema>;

export function createExpeditionRecords(): ExpeditionRecords {
  return { history: [], deeds: {}, topRank: 0, ranksWon: {} };
}

export function latestExpedition({ current }: ExpeditionRecords): StoredExpedition | undefined {
  return current === 'damaged' ? undefined : current;
}

export function expeditionUnderWay(records: ExpeditionRecords): StoredExpedition | undefined {
  const latest = latestExpedition(records);
  return latest && !isConcluded(latest) ? latest : undefined;
}

export function isCompanyOpen({ deeds }: ExpeditionRecords, company: Company): boolean {
  const { opensAt } = COMPANIES[company];
  return !opensAt || (deeds[opensAt.deed] ?? 0) >= opensAt.count;
}

/** The id of the battle at the end of a leg. */
export function battleIdOf({ id, leg }: Pick<StoredExpedition, 'id' | 'leg'>): string {
  return `${id}-${leg}`;
}

export function addToHistory(records: ExpeditionRecords, ended: StoredExpedition): void {
  records.history = [ended, ...records.history.filter(({ id }) => id !== ended.id)].slice(
    0,
    HISTORY_KEPT,
  );
}
