import type { JSX } from 'preact';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import { samePoint } from '../../systems/core/point';
import type { Battle } from '../../systems/tactics/battle';
import { markedCells } from '../../systems/tactics/combat/marks';
import { furyOf } from '../../systems/tactics/combat/strikes';
import { isLastNight } from '../../systems/tactics/phases/night';
import { isPeaceful } from '../../systems/tactics/waves';
import { TEXT } from '../text';

const { banners, coach } = TEXT.tactics;

function bannerOf(battle: Battle, name: string): readonly [title: string, line: string] {
  if (isPeaceful(battle)) return [name, TEXT.skirmish.peaceBanner];
  if (battle.phase === 'day') {
    const aim =
      battle.endlessSeed === null
        ? banners.firstDay(battle.waves.length)
        : TEXT.skirmish.endlessBanner;
    return battle.day === 1 ? [name, aim] : [banners.day(battle.day), banners.dawn];
  }
  if (furyOf(battle) > 0) return [banners.fury, banners.furyDetail];
  return [banners.night(battle.day), isLastNight(battle) ? banners.lastNight : banners.untilDawn];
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
  const [title, line] = bannerOf(battle, session.outing.mission.name);
  const isNew =
    session.outing.teaches && session.context.profile.save.value.tactics.victories.length === 0;
  const advice = isNew && !session.context.flags.autopilot ? adviceFor(session) : undefined;
  return (
    <>
      <div key={title} class="banner outlined" role="status">
        <h2>{title}</h2>
        <p>{line}</p>
      </div>
      {advice && (
        <p key={advice} class="advice">
          {advice}
        </p>
      )}
    </>
  );
}
