import type { JSX } from 'preact';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { samePoint } from '../../systems/core/point';
import { bossKindOf, errandsLeft } from '../../systems/tactics/aims';
import type { Battle } from '../../systems/tactics/battle';
import { markedCells } from '../../systems/tactics/combat/marks';
import { furyOf } from '../../systems/tactics/combat/strikes';
import type { Mission } from '../../systems/tactics/mission';
import { isLastNight, isPeaceful } from '../../systems/tactics/waves';
import { TEXT } from '../text';
import { AIM_TEXT, aimOf } from '../text/missions';
import { nameOf } from './describeThing';
import { campaign } from '../text/campaign';

const { banners, coach } = TEXT.tactics;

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

/** One line for a new player, chosen by what is on the board. */
function adviceFor({ table }: TacticsSession): string | undefined {
  const { battle, placing, isTrayOpen, conductor } = table;
  if (battle.day > 1 || placing || isTrayOpen || !conductor.takesOrders) return undefined;
  if (battle.phase === 'day')
    return battle.buildings.some(({ kind }) => kind === 'tower') ? coach.crate : coach.build;
  if (battle.heroes.every(({ spent }) => spent.action)) return coach.endTurn;
  const isMarked = battle.enemies.some((enemy) =>
    markedCells(battle, enemy).some((cell) => battle.heroes.some((hero) => samePoint(hero, cell))),
  );
  return isMarked ? coach.marked : coach.attack;
}

/** The banner that opens each day and night, and advice until the first mission has been won. */
export function Announcer({ session }: { session: TacticsSession }): JSX.Element {
  const battle = session.table.watch();
  const [title, line] = bannerOf(battle, session.outing.mission);
  const { bonus } = session.outing;
  const isNew =
    session.outing.teaches && session.context.profile.save.value.tactics.victories.length === 0;
  const advice = isNew && !session.context.flags.autopilot ? adviceFor(session) : undefined;
  return (
    <>
      <div key={title} class="banner outlined" role="status">
        <h2>{title}</h2>
        <p>{line}</p>
        {bonus && battle.day === 1 && battle.phase === 'day' && (
          <p class="banner-haul">{campaign.haul(TEXT.runner.bonus(bonus))}</p>
        )}
      </div>
      {advice && (
        <p key={advice} class="advice">
          {advice}
        </p>
      )}
    </>
  );
}
