import type { EnemyKind } from '../catalog/enemies';
import type { HeroKind } from '../catalog/heroes';
import type { HazardKind } from '../runner/content/hazards';
import type { PowerUp } from '../runner/content/powerUps';
import type { Twist } from '../runner/content/twists';
import type { BuildingKind } from '../tactics/content/buildings';
import type { Boon } from '../tactics/content/effects/boons';
import type { Badge } from '../tactics/effects/badge';
import * as v from 'valibot';
import { Quantity } from './count';

const Counts = v.optional(v.record(v.string(), Quantity), () => ({}));
const Names = v.optional(v.array(v.string()), () => []);

export const JournalSchema = v.object({
  /** Every deed's count, since the first game. */
  deeds: Counts,
  /** The field guide's open entries. */
  met: Names,
  goalsDone: Names,
  /** For each active goal, its deed's count since the goal was set. */
  goalCounts: Counts,
  /** Paid by goals. */
  gems: v.optional(Quantity, 0),
});

export type Journal = v.InferOutput<typeof JournalSchema>;

export const ROAD_FEATURES = ['fork', 'cache', 'highRoad', 'chase'] as const;

export type RoadFeature = (typeof ROAD_FEATURES)[number];

export type GuideEntry =
  | `hazard:${HazardKind}`
  | `power:${PowerUp}`
  | `twist:${Twist}`
  | `road:${RoadFeature}`
  | `badge:${Badge}`
  | `boon:${Boon}`
  | `island:${HeroKind | EnemyKind | BuildingKind}`;

export function meet(journal: Journal, entries: Iterable<GuideEntry>): void {
  journal.met = [...new Set([...journal.met, ...entries])];
}
