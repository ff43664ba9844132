import type { EnemyKind } from '../catalog/enemies';
import type { Point } from '../core/point';
import type { Deposit } from './battle';
import type { Building } from './building/building';
import type { ActionKind } from './content/actions';
import type { Missile } from './content/buildings';
import type { Boon } from './content/effects/boons';
import type { PatchKind } from './content/patches';
import type { Goods, SalvageKind } from './content/resources';
import type { Elite } from './effects/badge';
import type { Harm, HarmCause } from './effects/harmTypes';
import type { Status } from './effects/status';
import type { Enemy } from './units';

/** Whatever has left the battle comes with its event, as it can no longer be looked up. */
export type BattleEvent =
  | { type: 'ordered'; unit: number; at: Point }
  | { type: 'stanceChanged'; hero: number; drawn: boolean }
  | { type: 'worked'; worker: number; target: number; at: Point }
  | { type: 'depleted' | 'regrew'; deposit: Deposit }
  | { type: 'stocked'; at: Point; goods: Goods; gems: number }
  | { type: 'workerJoined' | 'workerLeft' | 'sheltered' | 'emerged'; at: Point }
  | {
      type: 'sitePlaced' | 'built' | 'upgraded' | 'sold' | 'cancelled' | 'destroyed';
      building: Building;
    }
  | {
      type: 'dug' | 'lifted' | 'dropped' | 'shipped' | 'salvageFaded';
      kind: SalvageKind;
      at: Point;
    }
  | { type: 'acted'; hero: number; action: ActionKind; cells: Point[] }
  | { type: 'aimed'; building: number }
  | { type: 'shot'; shooter: number; missile: Missile; from: Point; to: Point; ticks: number }
  | { type: 'struck' | 'burst'; enemy: number; at: Point; cells: Point[] }
  | { type: 'harmed'; target: number; source: number | undefined; at: Point; harm: Harm }
  | { type: 'healed'; target: number; at: Point; amount: number }
  | { type: 'shoved'; enemy: number; from: Point; to: Point }
  | { type: 'leapt'; hero: number; from: Point; to: Point }
  | { type: 'groundShifted'; at: Point; by: number }
  | { type: 'charged'; enemy: number; from: Point; to: Point }
  | { type: 'statusApplied'; status: Status; target: number; at: Point }
  | { type: 'triggered'; effect: string; at: Point }
  | { type: 'landed' | 'raised' | 'surfaced' | 'withdrew'; enemy: Enemy }
  | { type: 'burrowed'; kind: EnemyKind; from: Point; to: Point }
  | { type: 'rolled'; building: number; from: Point; to: Point }
  | { type: 'groundChanged'; at: Point; kind: PatchKind | null }
  | { type: 'boonTaken'; boon: Boon; isWager: boolean }
  | { type: 'promoted'; enemy: number; at: Point; elite: Elite; from: Point }
  | { type: 'slain'; enemy: Enemy; cause: HarmCause }
  | { type: 'heroFell'; hero: number }
  | { type: 'duskFell' | 'turnBegan' | 'dawnBroke' | 'won' | 'lost' };

export type Events = BattleEvent[];
