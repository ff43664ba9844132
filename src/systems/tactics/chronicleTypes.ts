import type { EnemyKind } from '../catalog/enemies';
import type { HeroKind } from '../catalog/heroes';
import type { BuildingKind } from './content/buildings';

/** What an expedition or a siege remembers of a battle, for its story and its score. */
export interface Chronicle {
  /** These leave out the raised and the hatched, of which there is no end. */
  kills: number;
  boardKills: number;
  wagers: number;
  /** Enemies slain since the player's turn last began, and the most in any one turn. */
  turnKills: number;
  bestTurn: number;
  /** The health that each kind of hero and building has taken from the horde. */
  readonly damage: Partial<Record<HeroKind | BuildingKind, number>>;
  /** What last felled a hero or a vital building. */
  lastStriker: EnemyKind | null;
  /** In a siege, every order so far, as `orderLog.ts` writes it. An undo takes its order with it. */
  orders: string | null;
}
