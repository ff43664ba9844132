import type { MissionId } from '../../src/systems/maps/missions';
import type { Battle } from '../../src/systems/tactics/battle';
import { dealOffer } from '../../src/systems/tactics/boons/offers';
import { BUILDABLE } from '../../src/systems/tactics/content/buildings';
import type { Boon } from '../../src/systems/tactics/content/effects/boons';
import { createBattle } from '../../src/systems/tactics/createBattle';
import { grantBoon } from '../../src/systems/tactics/effects/heldBoons';
import type { Mission } from '../../src/systems/tactics/mission';
import { RESUME_QUERY, saveWith } from '../bench/browser/islands';
import { loadMission } from '../sim/tacticsBots';
import type { GamePage } from './GamePage';

interface Staging {
  readonly map?: MissionId;
  readonly held?: readonly Boon[];
  readonly mission?: Partial<Mission>;
  /** Changes the battle once its offer has been dealt. */
  readonly rig?: (battle: Battle) => void;
  /** Without it the clock runs, and the offer opens by itself. */
  readonly probe?: boolean;
}

/** Opens a saved battle on its second morning, with an offer dealt and every kind to build. */
export async function openSecondMorning(game: GamePage, staging: Staging = {}): Promise<void> {
  const { map = 'kings-mire', held = [], rig, probe = true } = staging;
  const mission: Mission = {
    ...(await loadMission(map)),
    boonsFrom: 'morning',
    buildable: BUILDABLE,
    ...staging.mission,
  };
  const battle = createBattle(mission, 'normal');
  battle.day = 2;
  for (const boon of held) grantBoon(battle, boon);
  dealOffer(battle);
  rig?.(battle);

  await game.open();
  await game.page.evaluate(
    (text) => localStorage.setItem('duskward.save', text),
    saveWith(mission, battle),
  );
  if (probe) await game.open(RESUME_QUERY);
  else await game.page.goto(`${game.siteUrl}?${RESUME_QUERY}`);
}
