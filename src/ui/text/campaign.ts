import { STAR_KEEP_PERCENT } from '../../systems/progress/campaign';
import type { SavedBattle } from '../../systems/progress/savedBattles';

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
  odds: (wavePercent: number, daySeconds: number | undefined): string =>
    `${hordeSize(wavePercent - 100)}${daySeconds ? `, and days of ${daySeconds} s` : ''}.`,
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
  newBattle: 'New battle',
  haulWaits: (bonus: string): string => `Waiting for a new battle: ${bonus}`,
  back: 'Back',
  onward: 'Onward',
  toMap: 'Campaign map',

  savedBattles: 'Unfinished',
  standing: ({ day, isNight, isLost, isGlance }: SavedBattle): string => {
    if (isGlance) return 'Not begun';
    return isLost ? `Lost on night ${day}` : `${isNight ? 'Night' : 'Day'} ${day}`;
  },
  withHaul: 'With a haul',
  savedAt: (time: number): string =>
    new Date(time).toLocaleString('en-GB', {
      day: 'numeric',
      month: 'short',
      hour: '2-digit',
      minute: '2-digit',
    }),
  goOnWith: (name: string): string => `Go on with ${name}`,
  giveUp: (name: string): string => `Give up ${name}`,
  giveUpAsk: (name: string): string => `Give up the battle for ${name}? It cannot be brought back.`,
  giveUpYes: 'Give up',
  giveUpNo: 'Keep it',
  startOverAsk: 'Give up this battle and begin again? It cannot be brought back.',
  losingOrder: 'A fatal order',
  losingOrderAsk: 'You can still take that order back.',
  acceptLoss: 'Accept defeat',

  ending: 'The last dusk',
  epilogue:
    'The boats do not come back. The knight finishes his lunch, the ranger sleeps with both eyes shut, and the warden rings the bells anyway, every evening, because he likes them.',
  thanks: 'Thank you for playing. The road goes on, and so do the skirmishes.',
  watchEnding: 'The ending',
  zombies: 'Zombies defeated',
  nights: 'Nights held',
} as const;
