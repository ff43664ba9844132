import type { JSX } from 'preact';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { bossKindOf, errandsLeft } from '../../systems/tactics/aims';
import type { Battle } from '../../systems/tactics/battle';
import { furyOf } from '../../systems/tactics/combat/strikes';
import type { Mission } from '../../systems/tactics/mission';
import { isLastNight, isPeaceful } from '../../systems/tactics/waves';
import { TEXT } from '../text';
import { AIM_TEXT, aimOf } from '../text/missions';
import { nameOf } from './describeThing';
import { campaign } from '../text/campaign';

const { banners } = TEXT.tactics;

function bannerOf(battle: Battle, mission: Mission): readonly [title: string, line: string] {
  const { name } = mission;
  if (isPeaceful(battle)) return [name, TEXT.skirmish.peaceBanner];
  if (battle.phase === 'day') {
    const aim = battle.endlessSeed === null ? aimOf(mission) : TEXT.skirmish.endlessBanner;
    return battle.day === 1 ? [name, aim] : [banners.day(battle.day), banners.dawn];
  }
  if (furyOf(battle) > 0) return [banners.fury, banners.furyDetail];
  return [
    banners.night(battle.day),
    isLastNight(battle) ? lastNightLine(battle) : banners.untilDawn,
  ];
}

function lastNightLine(battle: Battle): string {
  const boss = bossKindOf(battle);
  if (boss) return AIM_TEXT.bossNight(nameOf({ kind: boss }));
  return errandsLeft(battle) > 0 ? AIM_TEXT.lastCall : banners.lastNight;
}

/** The banner that opens each day and night. */
export function Announcer({ session }: { session: TacticsSession }): JSX.Element {
  const battle = session.table.watch();
  const [title, line] = bannerOf(battle, session.outing.mission);
  const { bonus } = session.outing;
  return (
    <div key={title} class="banner outlined" role="status">
      <h2>{title}</h2>
      <p>{line}</p>
      {bonus && battle.day === 1 && battle.phase === 'day' && (
        <p class="banner-haul">{campaign.haul(TEXT.runner.bonus(bonus))}</p>
      )}
    </div>
  );
}
