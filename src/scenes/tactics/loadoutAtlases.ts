import { ACTION_LOOKS } from '../../app/tactics/looks/actions';
import { BUILDING_LOOKS } from '../../app/tactics/looks/buildings';
import { heroLookOf } from '../../app/tactics/looks/heroes';
import type { AtlasName } from '../../platform/art/generated';
import type { Battle } from '../../systems/tactics/battle';
import { actionsOf } from '../../systems/tactics/commands/heroCommands';
import { FIND_KINDS, SALVAGE } from '../../systems/tactics/content/resources';
import { battleStats } from '../../systems/tactics/effects/stats';

/**
 * The heroes as they are dressed, and what they throw.
 * Throwables may be dug up later, and a battle that is resumed may have its last in the air.
 */
export function loadoutAtlases(battle: Battle): AtlasName[] {
  const { heroes, agenda } = battle;
  const finds = battleStats(battle).hasFinds ? FIND_KINDS : [];
  const actions = [
    ...finds.flatMap((kind) => SALVAGE[kind].throwable ?? []),
    ...heroes.flatMap((hero) => actionsOf(battle, hero)),
    ...agenda.flatMap((beat) => (beat.kind === 'action' ? beat.action : [])),
  ];
  return [
    ...heroes.flatMap((hero) => heroLookOf(hero).atlases),
    // A boon may strew traps where none can be built.
    ...(battle.boons ? BUILDING_LOOKS.spikes.atlases : []),
    ...actions.flatMap((action) => ACTION_LOOKS[action].atlas ?? []),
  ];
}
