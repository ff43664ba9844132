import type { Answer } from '../../systems/runner/content/hazards';
import type { PowerUp } from '../../systems/runner/content/powerUps';
import type { Region } from '../../systems/runner/content/regions';
import type { Course } from '../../systems/runner/content/shapes';
import type { Command } from '../../systems/runner/hero/body';
import type { Ending, Obstacle } from '../../systems/runner/run';

const number = (value: number): string => Math.floor(value).toLocaleString('en');

const OBSTACLES: Record<Obstacle, string> = {
  stakes: 'a row of stakes',
  tollBar: 'a toll bar',
  pillar: 'a stone pillar',
  log: 'a rolling log',
  cart: 'a hay cart',
  thorns: 'a row of thorns',
  mineBeam: 'a mine beam',
  spire: 'a basalt spire',
  geyser: 'a fire geyser',
  spentGeyser: 'a fire geyser',
  rockfall: 'a fallen rock',
  iceSpikes: 'a row of ice spikes',
  iceGate: 'a frozen gate',
  iceBlock: 'a wall of ice',
  snowball: 'a giant snowball',
  pendulum: 'a swinging beam',
  shambler: 'a shambler',
  shieldBearer: 'a shield-bearer',
  crawler: 'a crawler',
  gap: 'a gap',
  deck: 'a raised lane',
};

const CAUSES: Record<Ending['how'], (obstacle: string) => string> = {
  crash: (obstacle) => `You ran into ${obstacle}.`,
  fall: (obstacle) => `You fell down ${obstacle}.`,
  caught: (obstacle) => `Your second stumble was on ${obstacle}.`,
};

export const runner = {
  number,
  metres: (metres: number): string => `${number(metres)} m`,
  best: (metres: number): string => `Best ${number(metres)} m`,
  bests: (points: number, metres: number): string =>
    `Best ${number(points)} · farthest ${number(metres)} m`,
  toBeat: (points: number): string => `Beat ${number(points)}`,
  against: (lead: number): string =>
    lead > 0
      ? `${number(lead)} more than the run to beat`
      : `${number(1 - lead)} more would have won`,
  daily: 'Daily run',
  dailyOf: (day: string): string => `Daily run, ${day}`,
  score: 'Score',
  gems: 'Gems',
  distance: 'Distance',
  defeats: 'Zombies',
  nearMisses: 'Close calls',
  multiplier: 'Multiplier',

  regions: {
    meadow: 'Meadow Coast',
    canyon: 'Ember Canyon',
    frost: 'Frost Pass',
  } satisfies Record<Region, string>,
  setPieces: {
    collapsingBridge: 'The bridge is going!',
    boulderChase: 'Boulder!',
    iceSlide: 'Ice slide!',
  } as Partial<Record<Course, string>>,
  powerUps: {
    magnet: 'Magnet',
    shield: 'Shield',
    double: 'Double gems',
    dash: 'Dash',
    wings: 'Wings',
  } satisfies Record<PowerUp, string>,
  news: {
    stumble: 'They’re close!',
    taught: 'Now run!',
    rivalBeaten: 'Score beaten!',
    newBest: 'New best!',
  },

  moves: {
    left: 'Go left',
    right: 'Go right',
    jump: 'Jump',
    slide: 'Slide',
    strike: 'Strike',
  } satisfies Record<Command, string>,
  dodge: 'Dodge',
  swipes: {
    left: 'Swipe left',
    right: 'Swipe right',
    jump: 'Swipe up',
    slide: 'Swipe down',
    strike: 'Tap',
  } satisfies Record<Command, string>,
  keys: {
    left: 'Left arrow or A',
    right: 'Right arrow or D',
    jump: 'Up arrow, W or Space',
    slide: 'Down arrow or S',
    strike: 'K, Enter or click',
  } satisfies Record<Command, string>,
  lessons: 'Learn the moves',

  endings: { crash: 'Crash!', fall: 'Down you go!', caught: 'Caught!' } satisfies Record<
    Ending['how'],
    string
  >,
  cause: ({ how, obstacle }: Ending): string => CAUSES[how](OBSTACLES[obstacle]),
  advice: {
    jump: 'Jump what has red tips.',
    slide: 'Slide under stripes.',
    dodge: 'Go round what is tall.',
    strike: 'Strike it, or go round.',
    ramp: 'Take the ramp, or jump up.',
  } satisfies Record<Answer | 'ramp', string>,
  runAgain: 'Run again',
  raceGhost: 'Race ghost',
  newRoad: 'New road',

  share: 'Share',
  shareText: (points: number): string => `I scored ${number(points)} in Duskward. Race my ghost!`,
  linkCopied: 'Link copied. Send it to a friend!',
  copyLink: 'Copy this link for a friend:',

  invitation: 'A challenge!',
  ghostAwaits: (metres: number): string => `Their ghost runs with you for ${number(metres)} m.`,
  noGhost:
    'This link is from another version of the rules, so the road may differ and there is no ghost.',
  start: 'Run!',
  brokenLink: 'Broken link',
  brokenLinkDetail:
    'This challenge was cut short or changed on its way here. Ask for the link again, or go for a run of your own.',
  normalRun: 'Run anyway',
} as const;
