import { bossKindOf, objectivesLeft } from '../../systems/tactics/aims';
import type { Battle } from '../../systems/tactics/battle';
import { furyOf } from '../../systems/tactics/combat/strikes';
import type { Mission } from '../../systems/tactics/mission';
import { isLastNight, isPeaceful } from '../../systems/tactics/waves';
import { TEXT } from '../text';
import { AIM_TEXT, aimOf } from '../text/missions';
import { nameOf } from './describeThing';

const { banners } = TEXT.tactics;

function dawnLine({ waves, day }: Battle): string {
  const wave = waves[day - 1] ?? [];
  return banners.dawn(wave.length, new Set(wave.map(({ landing }) => landing)).size);
}

function duskLine(battle: Battle): string {
  const hasObjective = objectivesLeft(battle) > 0;
  if (!isLastNight(battle)) {
    if (!hasObjective) return banners.untilDawn;
    return battle.aim === 'bell' ? AIM_TEXT.bellNight : AIM_TEXT.nestNight;
  }
  const boss = bossKindOf(battle);
  if (boss) return AIM_TEXT.bossNight(nameOf({ kind: boss }));
  return hasObjective ? AIM_TEXT.lastCall : banners.lastNight;
}

/** What opens a day or a night: its name, and what it asks of the player. */
export function bannerOf(battle: Battle, mission: Mission): readonly [title: string, line: string] {
  const { name } = mission;
  if (isPeaceful(battle)) return [name, TEXT.skirmish.peaceBanner];
  if (battle.phase === 'day') {
    const aim = battle.endlessSeed === null ? aimOf(mission) : TEXT.skirmish.endlessBanner;
    return battle.day === 1 ? [name, aim] : [banners.day(battle.day), dawnLine(battle)];
  }
  if (furyOf(battle) > 0) return [banners.fury, banners.furyDetail];
  return [banners.night(battle.day), duskLine(battle)];
}
