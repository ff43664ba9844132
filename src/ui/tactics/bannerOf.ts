import { capitalised } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { bossKindOf, objectivesLeft, ROUNDS_TO_LAST_CALL } from '../../systems/tactics/aims';
import type { Battle } from '../../systems/tactics/battle';
import { furyOf } from '../../systems/tactics/combat/strikes';
import { waveTonight } from '../../systems/tactics/lookup';
import type { Mission } from '../../systems/tactics/mission';
import { isLastNight, isPeaceful } from '../../systems/tactics/waves';
import { theNameOf } from '../wording/almanac';
import { islandName } from '../wording/islandName';
import { aimOf } from '../wording/missions';

const { banners } = TEXT.tactics;

function dawnLine(battle: Battle): string {
  const wave = waveTonight(battle);
  if (wave.length === 0) return TEXT.offer.nothingComes;
  return banners.dawn({
    enemies: wave.length,
    places: new Set(wave.map(({ landing }) => landing)).size,
  });
}

function duskLine(battle: Battle): string {
  const hasObjective = objectivesLeft(battle) > 0;
  if (!isLastNight(battle)) {
    if (!hasObjective) return banners.untilDawn;
    return battle.aim === 'bell' ? TEXT.aims.bellNight : TEXT.aims.nestNight;
  }
  const boss = bossKindOf(battle);
  if (boss) return capitalised(TEXT.aims.bossNight({ name: theNameOf({ kind: boss }) }));
  return hasObjective ? TEXT.aims.lastCall({ round: ROUNDS_TO_LAST_CALL }) : banners.lastNight;
}

/** What opens a day or a night: its name, and what it asks of the player. */
export function bannerOf(
  battle: Battle,
  mission: Mission,
  map?: string,
): readonly [title: string, line: string] {
  const name = islandName(mission.name, map);
  if (isPeaceful(battle)) return [name, TEXT.skirmish.peaceBanner];
  if (battle.phase === 'day') {
    const aim = battle.endlessSeed === null ? aimOf(mission) : TEXT.skirmish.endlessBanner;
    return battle.day === 1 ? [name, aim] : [banners.day({ day: battle.day }), dawnLine(battle)];
  }
  if (furyOf(battle) > 0) return [banners.fury, banners.furyDetail];
  return [banners.night({ night: battle.day }), duskLine(battle)];
}
