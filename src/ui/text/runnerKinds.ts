// The words for each kind of thing on the road. Every number in them comes from the rules.
import type { HeroKind } from '../../systems/catalog/heroes';
import type { Region } from '../../systems/catalog/regions';
import { holding, NO_HOLDER, type Holder } from '../../systems/effects/held';
import type { RoadFeature } from '../../systems/progress/journal';
import { BOSS_HITS, SHOWER_GEMS } from '../../systems/runner/chase';
import { CARGO_KINDS, type CargoKind } from '../../systems/runner/content/cargo';
import type { HazardKind } from '../../systems/runner/content/hazards';
import type { RoadUpgrade } from '../../systems/runner/content/kit';
import type { PowerUp } from '../../systems/runner/content/powerUps';
import type { Prize } from '../../systems/runner/content/prizes';
import type { Boss, SetPiece } from '../../systems/runner/content/shapes';
import type { Twist } from '../../systems/runner/content/twists';
import { powerUpStats, runStats, runStatsWith } from '../../systems/runner/effects/stats';
import { SWORD_REACH } from '../../systems/runner/hero/contact';

/** What the field guide says of something. */
interface GuideWords {
  readonly name: string;
  readonly detail: string;
}

interface HazardWords extends GuideWords {
  /** As it follows "You ran into". */
  readonly inSentence: string;
}

function hazard(name: string, inSentence: string, detail: string): HazardWords {
  return { name, inSentence, detail };
}

const GEYSER = hazard(
  'Fire geyser',
  'a fire geyser',
  'Some are about to blow, and some about to stop.',
);

/** Kinds that share one entry share a page of the field guide. */
export const HAZARD_WORDS: Readonly<Record<HazardKind, HazardWords>> = {
  stakes: hazard('Stakes', 'a row of stakes', 'Low, with red tips.'),
  tollBar: hazard('Toll bar', 'a toll bar', 'Nobody has paid in years.'),
  pillar: hazard('Pillar', 'a stone pillar', 'Tall, solid, and going nowhere.'),
  log: hazard('Spiked log', 'a rolling log', 'It rolls toward you.'),
  cart: hazard('Hay cart', 'a hay cart', 'It crosses the lanes as you come.'),
  thorns: hazard('Thorns', 'a row of thorns', 'Low, with red tips.'),
  mineBeam: hazard('Mine beam', 'a mine beam', 'High and striped.'),
  spire: hazard('Basalt spire', 'a basalt spire', 'Tall, solid, and still warm.'),
  geyser: GEYSER,
  spentGeyser: GEYSER,
  rockfall: hazard('Falling rock', 'a fallen rock', 'Its mark shows where it lands.'),
  iceSpikes: hazard('Ice spikes', 'a row of ice spikes', 'Low, with red tips.'),
  iceGate: hazard('Frozen gate', 'a frozen gate', 'High and striped.'),
  iceBlock: hazard('Wall of ice', 'a wall of ice', 'Harder than it looks.'),
  snowball: hazard('Giant snowball', 'a giant snowball', 'It rolls toward you.'),
  pendulum: hazard('Swinging beam', 'a swinging beam', 'It sweeps from lane to lane.'),
  shambler: hazard('Road shambler', 'a shambler', 'One blow builds the multiplier.'),
  shieldbearer: hazard(
    'Road guard',
    'a shield-bearer',
    'Its shield stops a blow, but not a tackle.',
  ),
  crawler: hazard('Crawler', 'a crawler', 'Too low to strike.'),
  hedgehog: hazard('Hedgehog', 'a hedgehog', 'It crosses the road, and stops on its mark.'),
  hornet: hazard('Giant hornet', 'a giant hornet', 'It dives to the height of your head.'),
  mineCart: hazard('Mine cart', 'a mine cart', 'It changes lane as it rolls at you.'),
  keg: hazard('Powder keg', 'a bouncing keg', 'It meets you at the top of a bounce.'),
  icicles: hazard('Icicles', 'fallen icicles', 'Their mark shows where they land.'),
  penguin: hazard('Penguin', 'a penguin', 'It steers badly, and wears a helmet.'),
  sprinter: hazard('Road sprinter', 'a sprinter', 'In a stampede they come from ahead.'),
  firepot: hazard('Firepot', 'a firepot', 'The horde throws it over your head.'),
  bomb: hazard('Bomb', 'a bomb', 'A blow sends it back to the boss.'),
};

const percentFaster = (kind: PowerUp): number =>
  Math.round((runStatsWith(kind).speedFactor - 1) * 100);

export const POWER_UP_WORDS: Readonly<Record<PowerUp, GuideWords>> = {
  magnet: { name: 'Magnet', detail: 'Pulls in the gems of every lane.' },
  double: {
    name: 'Double gems',
    detail: `Every gem counts as ${runStatsWith('double').gemValue}.`,
  },
  shield: { name: 'Shield', detail: 'Takes one hit for you.' },
  dash: {
    name: 'Dash',
    detail: `${percentFaster('dash')}% faster, through everything in the way.`,
  },
  wings: { name: 'Wings', detail: 'A flight through a sky full of gems.' },
  cleaver: { name: 'Cleaver', detail: 'Strike anything, and it builds the multiplier.' },
  boots: { name: 'Spring boots', detail: 'Jump again in the air, over walls or onto roofs.' },
};

export const TWIST_WORDS: Readonly<Record<Twist, GuideWords>> = {
  night: {
    name: 'Nightfall',
    detail: `By lantern light, a gem counts as ${runStatsWith('night').gemValue}.`,
  },
  stampede: { name: 'Stampede', detail: 'Sprinters come from ahead. Strike them.' },
  crumbling: {
    name: 'Crumbling road',
    detail: `Cracks give way, and a cache holds ${runStatsWith('crumbling').cacheGems}.`,
  },
  gusts: { name: 'Gusts', detail: 'Each blue band blows you a lane over.' },
  barrage: { name: 'Barrage', detail: 'The horde throws fire. Jump its marks.' },
  fever: {
    name: 'Gold fever',
    detail: `Feats pay ×${runStatsWith('fever').featValue}, but the multiplier fades fast.`,
  },
};

export const ROAD_FEATURE_WORDS: Readonly<Record<RoadFeature, GuideWords>> = {
  fork: { name: 'Fork', detail: 'Your lane picks the way. The bold one is harder, and pays more.' },
  cache: {
    name: 'Cache',
    detail: `${runStats(NO_HOLDER).cacheGems} gems, left where it is dangerous.`,
  },
  highRoad: {
    name: 'High road',
    detail: 'Run up the ramp and jump the gaps. A miss only drops you off.',
  },
  chase: {
    name: 'Boss chase',
    detail: `Strike back ${BOSS_HITS} bombs, and it spills ${SHOWER_GEMS} gems.`,
  },
};

export const BOSS_WORDS: Readonly<Record<Boss, string>> = {
  mireKing: 'Mire King',
  slagRam: 'Slag Ram',
  paleQueen: 'Pale Queen',
};

export function prizeWords(prize: Prize): string {
  switch (prize.kind) {
    case 'hoard':
      return `${prize.gems} gems`;
    case 'powerUp':
      return POWER_UP_WORDS[prize.powerUp].name;
    case 'multiplier':
      return '+1 multiplier';
    case 'cargo':
      return CARGO_KINDS.flatMap((kind) => (prize.cargo[kind] ? CARGO_WORDS[kind] : [])).join(', ');
  }
}

export const CARGO_WORDS: Readonly<Record<CargoKind, string>> = {
  wood: 'Timber',
  stone: 'Stone',
  survivor: 'Survivors',
};

export const REGION_WORDS: Readonly<Record<Region, string>> = {
  meadow: 'Meadow Coast',
  canyon: 'Ember Canyon',
  frost: 'Frost Pass',
};

/** The banner as each begins. */
export const SET_PIECE_WORDS: Readonly<Record<SetPiece, string>> = {
  collapsingBridge: 'The bridge is going!',
  boulderChase: 'Boulder!',
  iceSlide: 'Ice slide!',
};

const swordLengths = (runner: HeroKind): number =>
  Math.round(runStatsWith(runner).fellReach / SWORD_REACH);

export const RUNNER_PERKS: Readonly<Record<HeroKind, { name: string; perk: string }>> = {
  knight: { name: 'Knight', perk: 'His sword cuts down shamblers.' },
  ranger: {
    name: 'Ranger',
    perk: `Arrows drop any zombie, from ${swordLengths('ranger')} times as far.`,
  },
  warden: { name: 'Warden', perk: 'The hammer smashes anything tall and solid.' },
};

export interface UpgradeWords {
  readonly name: string;
  /** What it does at a level. `replaced` is the level held now, to compare with. */
  readonly effect: (level: number, replaced?: number) => string;
}

/** For an upgrade that lengthens a time. It gives the old time beside the new. */
function timed(
  name: string,
  lead: string,
  secondsWith: (holder: Holder) => number,
  upgrade: RoadUpgrade,
): UpgradeWords {
  const at = (level: number): string =>
    `${secondsWith({ effects: holding({ [upgrade]: level }) })} s`;
  return {
    name,
    effect: (level, replaced) =>
      `${lead} ${at(level)}${replaced === undefined ? '' : `, up from ${at(replaced)}`}.`,
  };
}

const lasting = (kind: PowerUp) => (holder: Holder) => powerUpStats(holder, kind).seconds;

export const ROAD_UPGRADE_WORDS: Readonly<Record<RoadUpgrade, UpgradeWords>> = {
  magnetTime: timed('Magnet', 'Lasts', lasting('magnet'), 'magnetTime'),
  shieldTime: timed('Shield', 'Lasts', lasting('shield'), 'shieldTime'),
  doubleTime: timed('Double gems', 'Lasts', lasting('double'), 'doubleTime'),
  flair: timed(
    'Flair',
    'A multiplier holds for',
    (holder) => runStats(holder).fadeSeconds,
    'flair',
  ),
  headStart: {
    name: 'Head start',
    effect: (level) => `Endless runs open with a dash of about ${level * 100} m.`,
  },
};
