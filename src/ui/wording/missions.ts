import { capitalised } from '../../locales/format';
import { say, TEXT } from '../../locales/text';
import { objectivesInAll, objectivesLeft } from '../../systems/tactics/aims';
import type { Battle } from '../../systems/tactics/battle';
import { baseEnemyStats } from '../../systems/tactics/effects/stats';
import type { Arrival, Mission } from '../../systems/tactics/mission';
import { bellsIn } from '../../systems/tactics/salvage';
import { theNameOf } from './almanac';

export function bossOf({ waves }: Mission): Arrival | undefined {
  return waves.flat().findLast(({ kind }) => baseEnemyStats(kind).boss);
}

function bossName(mission: Mission): string {
  const boss = bossOf(mission);
  return boss ? theNameOf(boss) : '';
}

/** What a mission asks, as one short sentence. */
export function aimOf(mission: Mission): string {
  const bells = bellsIn(mission.salvage).length;
  return TEXT.aimSentences[mission.aim]({
    nights: mission.waves.length,
    bells,
    boss: bossName(mission),
  });
}

/** Why a battle that is over was won or lost, as one sentence. */
export function verdictOf(battle: Battle, mission: Mission): string {
  const { aim, day, defeat } = battle;
  const { verdicts } = TEXT;
  if (defeat === 'late')
    return (aim === 'bell' ? verdicts.lateBell : verdicts.lateNests)({
      left: objectivesLeft(battle),
    });
  if (defeat) return verdicts[defeat]({ day });
  return capitalised(
    say(verdicts.won[aim], { day, bells: objectivesInAll(battle), boss: bossName(mission) }),
  );
}
