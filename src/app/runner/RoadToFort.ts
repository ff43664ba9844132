import { signal } from '@preact/signals';
import { DownloadFailure } from '../../platform/download';
import { MapProblem } from '../../systems/maps/MapProblem';
import { MISSION_IDS, type MissionId } from '../../systems/maps/missions';
import type { Mission } from '../../systems/tactics/mission';
import { downloadMission } from '../downloadMission';
import type { AddressTrouble } from '../notice';
import type { Route } from '../route';

/** The mission that a road to a fort leads to. */
export class RoadToFort {
  readonly mission: MissionId;
  readonly onward: Route;
  /** The mission's map, which says what a haul is worth there, once it has arrived. */
  readonly fort = signal<Mission>();

  constructor(
    road: string,
    difficulty: string | undefined,
    report: (trouble: AddressTrouble) => void,
  ) {
    const named = MISSION_IDS.find((id) => id === road);
    if (!named) report('unknownRoad');
    this.mission = named ?? MISSION_IDS[0];
    this.onward = { mode: 'tactics', map: this.mission, difficulty };
  }

  async fetchFort(): Promise<void> {
    if (this.fort.peek()) return;
    try {
      this.fort.value = await downloadMission(this.mission);
    } catch (error) {
      // Not reported here: the result just omits the bonus, and opening the mission shows the
      // error.
      if (!(error instanceof DownloadFailure || error instanceof MapProblem)) throw error;
    }
  }
}
