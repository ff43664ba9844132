import { routeBackTo, type Route } from '../../app/route';
import { dailySeed } from '../../app/runner/seeds';
import { withCommas } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { NIGHTS_BY_LEG } from '../../systems/expedition/expedition';
import { nextMission } from '../../systems/progress/campaign';
import {
  battleIdOf,
  expeditionUnderWay,
  type StoredExpedition,
} from '../../systems/progress/expeditionRecords';
import type { Save } from '../../systems/progress/save';
import { findBattle, looseBattles } from '../../systems/progress/savedBattles';
import { siegeTryOf } from '../../systems/progress/stamps';
import { STANDINGS } from '../../systems/progress/standings';
import { standingOf, titleOfBattle } from '../wording/progress';

export interface NextStep {
  readonly name: string;
  readonly detail: string;
  readonly route: Route;
}

/** A region of the campaign teaches enough for an expedition. */
const MISSIONS_BEFORE_EXPEDITION = 3;

/** Nothing has been played, so the two modes are all that there is to choose between. */
export function isNewcomer({ runner, tactics, battles, expeditions, daily }: Save): boolean {
  return (
    !runner.taught &&
    runner.bestDistance === 0 &&
    tactics.victories.length === 0 &&
    !expeditions.current &&
    battles.every(({ isGlance }) => isGlance) &&
    daily.sieges.length === 0
  );
}

export function legWords({ leg, stage }: StoredExpedition): string {
  const legsDone = stage === 'crossroads' ? leg + 1 : leg;
  return TEXT.frontDoor.underWay({ leg: legsDone + 1, legs: NIGHTS_BY_LEG.length });
}

/** What was last left unfinished, or else what comes next. */
export function whatNext(save: Save): NextStep {
  const { tactics, expeditions, daily } = save;
  const { continue: goOn, where } = TEXT.progress;
  const journey = expeditionUnderWay(expeditions);
  const battle = looseBattles(save).find(({ isGlance }) => !isGlance);
  const journeyAt =
    journey && Math.max(journey.savedAt, findBattle(save, battleIdOf(journey))?.savedAt ?? 0);
  if (journey && (journeyAt ?? 0) >= (battle?.savedAt ?? 0))
    return {
      name: goOn,
      detail: withCommas([TEXT.expedition.title, legWords(journey)]),
      route: { mode: 'expedition' },
    };
  if (battle)
    return {
      name: goOn,
      detail: where({ when: standingOf(battle), name: titleOfBattle(battle) }),
      route: routeBackTo(battle),
    };

  const name = TEXT.frontDoor.next;
  const mission = nextMission(tactics);
  const won = STANDINGS.missionsWon(save);
  const isExpeditionDue = !expeditions.current && won >= MISSIONS_BEFORE_EXPEDITION;
  const prefersExpeditions = expeditions.history.length > won;
  if (mission && !isExpeditionDue && !prefersExpeditions)
    return {
      name,
      detail: TEXT.missions[mission].name,
      route: won === 0 ? { mode: 'tactics' } : { mode: 'campaign', show: mission },
    };
  if (expeditions.current && !siegeTryOf(daily, dailySeed()))
    return { name, detail: TEXT.siege.today, route: { mode: 'siege' } };
  return { name, detail: TEXT.expedition.another, route: { mode: 'expedition', show: 'muster' } };
}
