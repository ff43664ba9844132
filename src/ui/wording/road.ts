// Words for what is on the road, with their figures asked of the rules.
import { verdictOn } from '../../app/runner/outcome';
import { number, withCommas } from '../../locales/format';
import { say, TEXT } from '../../locales/text';
import type { HeroKind } from '../../systems/catalog/heroes';
import { keysOf } from '../../systems/core/lists';
import { NO_HOLDER } from '../../systems/effects/held';
import type { HaulBonus } from '../../systems/progress/haul';
import type { RoadFeature } from '../../systems/progress/journal';
import { BOSS_HITS, SHOWER_GEMS } from '../../systems/runner/chase';
import { CARGO_KINDS } from '../../systems/runner/content/cargo';
import type { HazardKind } from '../../systems/runner/content/hazards';
import type { PowerUp } from '../../systems/runner/content/powerUps';
import type { Prize } from '../../systems/runner/content/prizes';
import type { Twist } from '../../systems/runner/content/twists';
import { runStats, runStatsWith } from '../../systems/runner/effects/stats';
import type { RunEnding } from '../../systems/runner/ending';
import { SWORD_REACH } from '../../systems/runner/hero/contact';
import type { RunRecord } from '../../systems/runner/sharing/challenge';

/** A geyser that has died down is the same geyser. */
export function hazardWords(kind: HazardKind): (typeof TEXT.hazards)['geyser'] {
  return TEXT.hazards[kind === 'spentGeyser' ? 'geyser' : kind];
}

export function powerUpDetail(kind: PowerUp): string {
  const { gemValue, speedFactor } = runStatsWith(kind);
  return say(TEXT.powerUps[kind].detail, {
    gemValue,
    percentFaster: Math.round((speedFactor - 1) * 100),
  });
}

export function twistDetail(twist: Twist): string {
  const { gemValue, cacheGems, featValue } = runStatsWith(twist);
  return say(TEXT.twists[twist].detail, { gemValue, cacheGems, featValue });
}

export function featureDetail(feature: RoadFeature): string {
  const { cacheGems } = runStats(NO_HOLDER);
  return say(TEXT.roadFeatures[feature].detail, {
    cacheGems,
    bombs: BOSS_HITS,
    spilled: SHOWER_GEMS,
  });
}

export function perkOf(runner: HeroKind): string {
  return say(TEXT.perks[runner], {
    swords: Math.round(runStatsWith(runner).fellReach / SWORD_REACH),
  });
}

export function prizeWords(prize: Prize): string {
  switch (prize.kind) {
    case 'hoard':
      return TEXT.prizes.hoard({ gems: prize.gems });
    case 'powerUp':
      return TEXT.powerUps[prize.powerUp].name;
    case 'multiplier':
      return TEXT.prizes.multiplier;
    case 'cargo':
      return withCommas(CARGO_KINDS.map((kind) => !!prize.cargo[kind] && TEXT.cargo[kind]));
    case 'forFort':
      return TEXT.prizes[prize.sort];
  }
}

export function metresOf(distance: number): string {
  return TEXT.runner.metres({ metres: distance });
}

/** Marks a figure that was reached with the slower runner. */
export function marked(figure: string, isSlowed = false): string {
  return isSlowed ? TEXT.runner.marked({ figure }) : figure;
}

export function causeOf({ how, obstacle }: RunEnding): string {
  const { cause } = TEXT.runner;
  return cause[how]({
    obstacle:
      obstacle === 'gap' || obstacle === 'deck'
        ? cause[obstacle]
        : hazardWords(obstacle).inSentence,
  });
}

export function bonusWords(bonus: HaulBonus): string {
  const words = TEXT.runner.bonus;
  return (
    withCommas(
      keysOf(bonus).map((kind) => bonus[kind] > 0 && words[kind]({ count: bonus[kind] })),
    ) || words.none
  );
}

/** How a score compares with a friend's, or with the player's own ghost's. */
export function againstWords(
  points: number,
  rival: Pick<RunRecord, 'points' | 'slowed'>,
  isFriend: boolean,
): string {
  const score = marked(number(rival.points), rival.slowed);
  return TEXT.runner.against[isFriend ? 'friend' : 'ghost'][verdictOn({ points }, rival)]({
    lead: Math.abs(points - rival.points),
    score,
  });
}
