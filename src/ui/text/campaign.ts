import { STAR_KEEP_PERCENT } from '../../systems/progress/campaign';
import type { DIFFICULTIES, Difficulty } from '../../systems/tactics/content/difficulties';

const hordeSize = (percentMore: number): string =>
  percentMore === 0
    ? 'The usual horde'
    : `${Math.abs(percentMore)}% ${percentMore > 0 ? 'more' : 'fewer'} zombies`;

export const campaign = {
  stop: (name: string, stars: number): string => `${name}, ${stars} of 3 stars`,
  lockedStop: (name: string): string => `${name}, locked`,
  winFirst: (name: string): string => `Win ${name} first.`,
  starsWon: 'Stars won',
  starAims: ['Win', `Keep at ${STAR_KEEP_PERCENT}%`, 'No hero falls'],
  difficulty: 'Difficulty',
  odds: ({ wavePercent, daySeconds }: (typeof DIFFICULTIES)[Difficulty]): string =>
    `${hordeSize(wavePercent - 100)}, and days of ${daySeconds} s.`,
  fresh: 'New',
  cast: 'On this island',
  loadout: 'Loadout',
  loadoutOffer: 'Arm heroes',
  road: 'Run the road',
  roadAgain: 'Run it again',
  roadOffer: 'Up to 25% more stock',
  haul: (bonus: string): string => `From the road: ${bonus}`,
  wonOn: 'Won',
  notWon: 'Not won',
  begin: 'To the fort',
  startOver: 'Start over',
  back: 'Back',
  onward: 'Onward',
  toMap: 'Campaign map',

  savedBattles: 'Unfinished',
  giveUp: (name: string): string => `Give up ${name}`,
  giveUpAsk: (name: string): string => `Give up the battle for ${name}? It cannot be brought back.`,
  giveUpYes: 'Give up',
  giveUpNo: 'Keep it',

  ending: 'The last dusk',
  epilogue:
    'The boats do not come back. The knight finishes his lunch, the ranger sleeps with both eyes shut, and the warden rings the bells anyway, every evening, because he likes them.',
  thanks: 'Thank you for playing. The road goes on, and so do the skirmishes.',
  watchEnding: 'The ending',
  zombies: 'Zombies defeated',
  nights: 'Nights held',
} as const;
