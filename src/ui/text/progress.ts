import type { Measure } from '../../systems/progress/goalSeries';
import type { SavedBattle } from '../../systems/progress/savedBattles';

const number = (value: number): string => Math.floor(value).toLocaleString('en');

function some(count: number, noun: string, plural = `${noun}s`): string {
  return count === 1 ? `a ${noun}` : `${number(count)} ${plural}`;
}

const when = ({ day, isNight }: SavedBattle): string => `${isNight ? 'Night' : 'Day'} ${day}`;

const GOALS: Partial<Record<Measure, (target: number) => string>> = {
  farthest: (n) => `Run ${number(n)} m in one go`,
  farthestClean: (n) => `Run ${number(n)} m with no stumble`,
  jumps: (n) => `Jump ${n} times`,
  dives: (n) => `Slide in mid-jump ${n} times`,
  gemsInARun: (n) => `Take ${number(n)} gems in one run`,
  roadZombies: (n) => `Fell ${n} zombies on the road`,
  zombiesInARun: (n) => `Fell ${n} zombies in one run`,
  powerUps: (n) => `Pick up ${n} power-ups`,
  nearMisses: (n) => `Have ${n} close calls`,
  dailyRuns: (n) => `Finish ${some(n, 'daily run')}`,
  multiplier: (n) => `Reach a ×${n} multiplier`,
  smashes: (n) => `Smash through ${n} things`,
  points: (n) => `Score ${number(n)} in one run`,
  caches: (n) => `Take ${n} caches of gems`,
  boldWays: (n) => `Run ${some(n, 'bold way')} to the end`,
  bossesDowned: (n) => `Bring down ${some(n, 'boss', 'bosses')} on the road`,
  flights: (n) => `Fly on wings ${n} times`,

  built: (n) => `Put up ${n} buildings`,
  upgraded: (n) => `Upgrade ${n} buildings`,
  gathered: (n) => `Gather ${n} wood and stone`,
  salvaged: (n) => `Haul ${n} crates or chests home`,
  slainByHeroes: (n) => `Fell ${n} enemies with heroes`,
  slainByWeapons: (n) => `Let towers fell ${n} enemies`,
  slainByTraps: (n) => `Let spikes fell ${n} enemies`,
  slainByTheirOwn: (n) => `Make the horde fell ${n} of its own`,
  shovedOff: (n) => `Fell ${n} by shoving off an edge`,
  flanks: (n) => `Land ${n} flanking blows`,
  victories: (n) => `Win ${some(n, 'mission')}`,
  flawlessVictories: (n) => `Win ${some(n, 'mission')} losing no building`,
  hardVictories: (n) => `Win ${some(n, 'mission')} on hard`,
  missionsWon: (n) => `Win ${n} different missions`,
  stars: (n) => `Earn ${n} stars`,
  skirmishNights: (n) => `Hold ${n} nights of a skirmish`,

  zombies: (n) => `Defeat ${number(n)} zombies anywhere`,
  gems: (n) => `Earn ${number(n)} gems`,
  upgradesBought: (n) => `Buy ${n === 1 ? 'an upgrade' : `${n} upgrades`} in the shop`,
  met: (n) => `Fill ${n} pages of the field guide`,
  runners: (n) => `Have ${n} runners`,
};

/** What every screen may need. The journal's and the shop's own words are fetched with them. */
export const progressText = {
  number,
  gems: 'Gems',
  stars: (count: number): string => `${count} ${count === 1 ? 'star' : 'stars'}`,
  shop: 'Shop',
  shopWith: (gems: number): string => `Shop: ${number(gems)} gems`,
  upgradeReady: 'An upgrade is ready',
  toNextUpgrade: (gems: number): string => `${number(gems)} more for an upgrade`,
  everyUpgrade: 'Every upgrade bought',
  journal: 'Journal',
  goals: 'Goals',
  goal: (measure: Measure, target: number): string => GOALS[measure]?.(target) ?? '',
  goalDone: 'Goal done!',
  goalsDone: (goals: number): string => `${goals} goals done`,
  allGoalsDone: 'Every goal is done. Well run, well held!',
  outOf: (count: number, whole: number): string => `${number(count)}/${number(whole)}`,
  campaign: 'Campaign',
  continue: 'Continue',
  when,
  where: (battle: SavedBattle): string => `${when(battle)}, ${battle.name}`,
} as const;
