import type { Camp } from './expedition/Camp';
import type { ExpeditionController } from './expedition/ExpeditionController';
import type { CampaignRoute } from './route';
import type { RunnerSession } from './runner/RunnerSession';
import type { SiegeLink } from './siege/SiegeLink';
import type { TacticsSession } from './tactics/TacticsSession';

export type Play =
  | { mode: 'title'; session: RunnerSession }
  | { mode: 'campaign'; session?: undefined; route: CampaignRoute }
  /** Between an expedition's roads and islands. */
  | { mode: 'camp'; session?: undefined; camp: Camp }
  /** A friend's siege, before it is watched or played. */
  | { mode: 'siegeLink'; session?: undefined; link: SiegeLink }
  | { mode: 'runner'; session: RunnerSession; expedition?: ExpeditionController }
  | { mode: 'tactics'; session: TacticsSession };
