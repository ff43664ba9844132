import { leastBy } from '../../core/lists';
import { createStream, pickOne } from '../../core/random';
import type { Battle } from '../battle';
import { meansOf, partnersOf } from '../boons/means';
import { keepPercent } from '../combat/keepPercent';
import type { Command } from '../commands/command';
import type { BuildingKind } from '../content/buildings';
import { BOONS, type Boon } from '../content/effects/boons';
import { stacksAfter } from '../effects/heldBoons';
import { isLastNight } from '../waves';
import type { Style } from './style';

/** A wager is worth its enemies only for a boon that the bot thinks this much of. */
const LEAST_WAGER_WORTH = 4;

/** Less for what waits on something unbuilt, and nothing for what this bot would never set off. */
export function worthOfBoon(battle: Battle, style: Style, boon: Boon): number {
  const { needs, worth: usual, ventureWorth = usual } = BOONS[boon];
  const worth = battle.chronicle ? ventureWorth : usual;
  const planned = battle.buildable.filter((kind) => style.builds.includes(kind));
  const has = (kinds: readonly BuildingKind[]): boolean => {
    const means = meansOf(battle, kinds, style.usesAbilities);
    return needs.every((need) => means.has(need));
  };
  if (!has(planned)) return 0;
  return (has([]) ? worth : worth * 0.7) + partnersOf(battle, boon).length * 0.5;
}

/** A road boon's worth is for its full growth, which the last road may not have earned. */
function worthToday(battle: Battle, style: Style, boon: Boon): number {
  const growth = stacksAfter(boon, battle.road) / (BOONS[boon].grows?.most ?? 1);
  return worthOfBoon(battle, style, boon) * growth;
}

export function pickBoon(battle: Battle, style: Style): Command[] {
  const random = createStream(battle.boons?.seed ?? '', `pick ${battle.day}`);
  const boon =
    style.picks === 'random'
      ? pickOne(random, battle.offer)
      : leastBy(battle.offer, (each) => -worthToday(battle, style, each));
  return boon ? [{ type: 'takeBoon', boon }] : [];
}

/** In the day's last moment, if the fort has come through unscathed and there are nights left to gain by it. */
export function takeWagerIfSafe(battle: Battle, style: Style): Command[] {
  const { wager, tally } = battle;
  const isSafe = tally.buildingsLost + tally.heroesFallen === 0 && keepPercent(battle) === 100;
  return wager &&
    style.plansAhead &&
    style.picks !== 'none' &&
    isSafe &&
    !isLastNight(battle) &&
    worthToday(battle, style, wager.boon) >= LEAST_WAGER_WORTH
    ? [{ type: 'callNight', wager: true }]
    : [];
}
