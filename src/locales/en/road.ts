// The words for each kind of thing on the road. The figures in them come from the rules.
import type { HeroKind } from '../../systems/catalog/heroes';
import type { Region } from '../../systems/catalog/regions';
import type { RoadFeature } from '../../systems/progress/journal';
import type { CargoKind } from '../../systems/runner/content/cargo';
import type { HazardKind } from '../../systems/runner/content/hazards';
import type { PowerUp } from '../../systems/runner/content/powerUps';
import type { SetPiece } from '../../systems/runner/content/shapes';
import type { Twist } from '../../systems/runner/content/twists';

/** `inSentence` follows “You ran into”. */
export const HAZARD_WORDS = {
  stakes: {
    name: 'Stakes',
    inSentence: 'a row of stakes',
    detail: 'Low, with red tips.',
  },
  tollBar: {
    name: 'Toll bar',
    inSentence: 'a toll bar',
    detail: 'Nobody has paid in years.',
  },
  pillar: {
    name: 'Pillar',
    inSentence: 'a stone pillar',
    detail: 'Tall, solid, and going nowhere.',
  },
  log: {
    name: 'Spiked log',
    inSentence: 'a rolling log',
    detail: 'It rolls toward you.',
  },
  cart: {
    name: 'Hay cart',
    inSentence: 'a hay cart',
    detail: 'It crosses the lanes as you come.',
  },
  thorns: {
    name: 'Thorns',
    inSentence: 'a row of thorns',
    detail: 'Low, with red tips.',
  },
  mineBeam: {
    name: 'Mine beam',
    inSentence: 'a mine beam',
    detail: 'High and striped.',
  },
  spire: {
    name: 'Basalt spire',
    inSentence: 'a basalt spire',
    detail: 'Tall, solid, and still warm.',
  },
  rockfall: {
    name: 'Falling rock',
    inSentence: 'a fallen rock',
    detail: 'Its mark shows where it lands.',
  },
  iceSpikes: {
    name: 'Ice spikes',
    inSentence: 'a row of ice spikes',
    detail: 'Low, with red tips.',
  },
  iceGate: {
    name: 'Frozen gate',
    inSentence: 'a frozen gate',
    detail: 'High and striped.',
  },
  iceBlock: {
    name: 'Wall of ice',
    inSentence: 'a wall of ice',
    detail: 'Harder than it looks.',
  },
  snowball: {
    name: 'Giant snowball',
    inSentence: 'a giant snowball',
    detail: 'It rolls toward you.',
  },
  pendulum: {
    name: 'Swinging beam',
    inSentence: 'a swinging beam',
    detail: 'It sweeps from lane to lane.',
  },
  shambler: {
    name: 'Road shambler',
    inSentence: 'a shambler',
    detail: 'One blow builds the multiplier.',
  },
  shieldbearer: {
    name: 'Road guard',
    inSentence: 'a shield-bearer',
    detail: 'Its shield stops a blow, but not a tackle.',
  },
  crawler: {
    name: 'Crawler',
    inSentence: 'a crawler',
    detail: 'Too low to strike.',
  },
  hedgehog: {
    name: 'Hedgehog',
    inSentence: 'a hedgehog',
    detail: 'It crosses the road, and stops on its mark.',
  },
  hornet: {
    name: 'Giant hornet',
    inSentence: 'a giant hornet',
    detail: 'It dives to the height of your head.',
  },
  mineCart: {
    name: 'Mine cart',
    inSentence: 'a mine cart',
    detail: 'It changes lane as it rolls at you.',
  },
  keg: {
    name: 'Powder keg',
    inSentence: 'a bouncing keg',
    detail: 'It meets you at the top of a bounce.',
  },
  icicles: {
    name: 'Icicles',
    inSentence: 'fallen icicles',
    detail: 'Their mark shows where they land.',
  },
  penguin: {
    name: 'Penguin',
    inSentence: 'a penguin',
    detail: 'It steers badly, and wears a helmet.',
  },
  sprinter: {
    name: 'Road sprinter',
    inSentence: 'a sprinter',
    detail: 'In a stampede they come from ahead.',
  },
  firepot: {
    name: 'Firepot',
    inSentence: 'a firepot',
    detail: 'The horde throws it over your head.',
  },
  bomb: {
    name: 'Bomb',
    inSentence: 'a bomb',
    detail: 'A blow sends it back to the boss.',
  },
  geyser: {
    name: 'Fire geyser',
    inSentence: 'a fire geyser',
    detail: 'Some are about to blow, and some about to stop.',
  },
} as const satisfies Record<Exclude<HazardKind, 'spentGeyser'>, unknown>;

export const POWER_UP_WORDS = {
  magnet: {
    name: 'Magnet',
    detail: 'Pulls in the gems of every lane.',
  },
  double: {
    name: 'Double gems',
    detail: 'Every gem counts as {gemValue}.',
  },
  shield: {
    name: 'Shield',
    detail: 'Takes one hit for you.',
  },
  dash: {
    name: 'Dash',
    detail: '{percentFaster}% faster, through everything in the way.',
  },
  wings: {
    name: 'Wings',
    detail: 'A flight through a sky full of gems.',
  },
  cleaver: {
    name: 'Cleaver',
    detail: 'Strike anything, and it builds the multiplier.',
  },
  boots: {
    name: 'Spring boots',
    detail: 'Jump again in the air, over walls or onto roofs.',
  },
} as const satisfies Record<PowerUp, unknown>;

export const TWIST_WORDS = {
  night: {
    name: 'Nightfall',
    detail: 'By lantern light, a gem counts as {gemValue}.',
  },
  stampede: {
    name: 'Stampede',
    detail: 'Sprinters come from ahead. Strike them.',
  },
  crumbling: {
    name: 'Crumbling road',
    detail: 'Cracks give way, and a cache holds {cacheGems}.',
  },
  gusts: {
    name: 'Gusts',
    detail: 'Each blue band blows you a lane over.',
  },
  barrage: {
    name: 'Barrage',
    detail: 'The horde throws fire. Jump its marks.',
  },
  fever: {
    name: 'Gold fever',
    detail: 'Feats pay ×{featValue}, but the multiplier fades fast.',
  },
} as const satisfies Record<Twist, unknown>;

export const ROAD_FEATURE_WORDS = {
  fork: {
    name: 'Fork',
    detail: 'Your lane picks the way. The bold one is harder, and pays more.',
  },
  cache: {
    name: 'Cache',
    detail: '{cacheGems} gems, left where it is dangerous.',
  },
  highRoad: {
    name: 'High road',
    detail: 'Run up the ramp and jump the gaps. A miss only drops you off.',
  },
  chase: {
    name: 'Boss chase',
    detail: 'Strike back {bombs} bombs, and it spills {spilled} gems.',
  },
} as const satisfies Record<RoadFeature, unknown>;

export const PRIZE_WORDS = {
  hoard: '{gems} gems',
  multiplier: '+1 multiplier',
  blueprint: 'Blueprint',
  recruit: 'Recruit',
  boon: 'Boon',
  repairs: 'Repairs',
  supplies: 'Supplies',
  workers: 'Workers',
} as const;

export const CARGO_WORDS = {
  wood: 'Timber',
  stone: 'Stone',
  survivor: 'Survivors',
} as const satisfies Record<CargoKind, unknown>;

export const REGION_WORDS = {
  meadow: 'Meadow Coast',
  canyon: 'Ember Canyon',
  frost: 'Frost Pass',
} as const satisfies Record<Region, unknown>;

/** The banner as each begins. */
export const SET_PIECE_WORDS = {
  collapsingBridge: 'The bridge is going!',
  boulderChase: 'Boulder!',
  iceSlide: 'Ice slide!',
} as const satisfies Record<SetPiece, unknown>;

export const PERK_WORDS = {
  knight: 'His sword cuts down shamblers.',
  ranger: 'Arrows drop any zombie, from {swords} times as far.',
  warden: 'The hammer smashes anything tall and solid.',
  harpooner: 'Her harpoon drops any zombie, and hooks the gems of every lane.',
  alchemist: 'Her vials melt whatever lies low.',
  mason: 'His maul brings down whatever hangs overhead.',
} as const satisfies Record<HeroKind, unknown>;
