import type { Verdict } from '../../app/runner/outcome';
import type { HaulBonus } from '../../systems/progress/haul';
import type { RunnerRecords } from '../../systems/progress/runnerRecords';
import type { Answer } from '../../systems/runner/content/hazards';
import type { Obstacle, RunEnding } from '../../systems/runner/ending';
import type { RunInput } from '../../systems/runner/hero/body';
import type { RunRecord } from '../../systems/runner/sharing/challenge';
import { HAZARD_WORDS } from './runnerKinds';

/** Whole, with commas. A run's HUD asks ten times a second, and `Intl.NumberFormat` is slow for that. */
function number(value: number): string {
  const whole = Math.floor(value);
  if (whole < 1000) return String(whole);
  return `${number(whole / 1000)},${String(1000 + (whole % 1000)).slice(1)}`;
}

/** Marks a figure that was reached with the slower runner. */
const marked = (figure: string, isSlowed = false): string =>
  isSlowed ? `${figure} (slow)` : figure;

function obstacleWords(obstacle: Obstacle): string {
  if (obstacle === 'gap') return 'a gap';
  return obstacle === 'deck' ? 'a raised lane' : HAZARD_WORDS[obstacle].inSentence;
}

const CAUSES: Record<RunEnding['how'], (obstacle: string) => string> = {
  crash: (obstacle) => `You ran into ${obstacle}.`,
  fall: (obstacle) => `You fell down ${obstacle}.`,
  caught: (obstacle) => `Your second stumble was on ${obstacle}.`,
};

function bonusWords({ wood, stone, workers }: HaulBonus): string {
  const gains = [
    wood > 0 && `+${wood} wood`,
    stone > 0 && `+${stone} stone`,
    workers > 0 && `+${workers} ${workers > 1 ? 'workers' : 'worker'}`,
  ];
  return gains.filter(Boolean).join(', ') || 'Too little for a bonus';
}

export const runner = {
  number,
  marked,
  slowed: '(slow)',
  rivalSlowed: 'They used the slower runner.',
  metres: (metres: number): string => `${number(metres)} m`,
  best: ({ bestPoints, bestDistance, slowed }: RunnerRecords): string => {
    const metres = marked(`${number(bestDistance)} m`, slowed.distance);
    // The earliest saves kept no score.
    return `Best ${bestPoints > 0 ? `${marked(number(bestPoints), slowed.points)} · ` : ''}${metres}`;
  },
  bests: (points: number, metres: number, slowed: RunnerRecords['slowed']): string =>
    `Best ${marked(number(points), slowed.points)} · farthest ${marked(`${number(metres)} m`, slowed.distance)}`,
  bettered: (points: number): string =>
    points > 0 ? `Your old best was ${number(points)}` : 'Your first score to beat',
  toBeat: (points: number): string => `Beat ${number(points)}`,
  verdicts: {
    friend: { won: 'You won!', tied: 'A tie!', lost: 'You lost' },
    ghost: { won: 'Ghost beaten!', tied: 'A tie!', lost: 'Your ghost won' },
  } satisfies Record<string, Record<Verdict, string>>,
  against(points: number, rival: RunRecord, isFriend: boolean): string {
    const score = `${isFriend ? 'their' : 'your ghost’s'} ${marked(number(rival.points), rival.slowed)}`;
    const lead = points - rival.points;
    if (lead === 0) return `Level with ${score}`;
    return `${number(Math.abs(lead))} ${lead > 0 ? 'ahead of' : 'short of'} ${score}`;
  },
  ownBest: 'Your best yet',
  daily: 'Daily run',
  dailyOf: (day: string): string => `Daily run, ${day}`,
  otherDay: 'Another day’s run',
  notToday: (day: string): string => `This is the daily run of ${day}, not today’s.`,
  today: 'Today’s run',
  runThatDay: 'Run this one',
  score: 'Score',
  gems: 'Gems',
  distance: 'Distance',
  multiplier: 'Multiplier',

  news: {
    stumble: 'They’re close!',
    headStart: 'Head start!',
    setOff: 'Grab supplies!',
    finish: 'Safe!',
    taught: 'Now run!',
    rivalBeaten: 'Score beaten!',
    newBest: 'New best!',
  },

  ways: { safe: 'Safe', bold: 'Bold' },
  journey: 'The way you took',
  wayTaken: (isBold: boolean, prize: string, isWon: boolean): string =>
    `${isBold ? 'Bold' : 'Safe'} way: ${prize}${isWon ? '' : ', not reached'}`,
  chase: (boss: string): string => `${boss}!`,
  strikeBombs: 'Strike its bombs back.',
  bossDown: (boss: string): string => `${boss} down!`,
  bossEscaped: (boss: string): string => `${boss} got away`,

  moves: {
    left: 'Go left',
    right: 'Go right',
    jump: 'Jump',
    slide: 'Slide',
    strike: 'Strike',
  } satisfies Record<RunInput, string>,
  dodge: 'Dodge',
  swipes: {
    left: 'Swipe left',
    right: 'Swipe right',
    jump: 'Swipe up',
    slide: 'Swipe down',
    strike: 'Tap',
  } satisfies Record<RunInput, string>,
  swipeAnywhere: 'Swipe anywhere on the screen.',
  lessons: 'Learn the moves',
  practiceFirst: 'First, a short lesson in the moves.',
  runWaits: 'Your run waits while you practise.',
  skip: 'Skip',
  skipLessons: 'Skip lessons',

  endRun: 'End this run?',
  runAtStake: (points: number, metres: number): string =>
    `It stops at ${number(points)} points and ${number(metres)} m. Your gems and records are kept.`,
  roadAtStake: 'The supplies that you are carrying are lost. Your gems are kept.',
  keepRun: 'Keep it',
  exits: { restart: 'Start over', leave: 'Leave', skip: 'Skip' },

  endings: { crash: 'Crash!', fall: 'Down you go!', caught: 'Caught!' } satisfies Record<
    RunEnding['how'],
    string
  >,
  cause: ({ how, obstacle }: RunEnding): string => CAUSES[how](obstacleWords(obstacle)),
  advice: {
    jump: 'Jump what lies low.',
    slide: 'Slide under stripes.',
    dodge: 'Go round what is tall.',
    strike: 'Strike it, or go round.',
    ramp: 'Take the ramp, or jump up.',
    gap: 'Jump at its edge.',
  } satisfies Record<Answer | 'ramp' | 'gap', string>,
  runAgain: 'Run again',
  raceGhost: 'Race ghost',
  newRoad: 'New road',

  roadProgress: 'The road to the fort',
  arrived: 'You made it!',
  forTheFort: 'For the fort',
  earlierHaul: 'Your best haul still waits',
  bonus: bonusWords,
  someBonus: 'Up to a quarter more stock and workers',
  haulLost: 'Only the bonus is lost.',
  toFort: 'On to the fort',
  skipRoad: 'Skip to the fort',

  noKit: 'Upgrades and perks are off here, so scores compare.',
  withUpgrades: 'set with upgrades',
  rivalHadKit: 'The run to beat had upgrades.',

  share: 'Share',
  shareText: (points: number, hadKit: boolean, isSlowed = false): string =>
    `I scored ${marked(number(points), isSlowed)} in Duskward${hadKit ? ', with upgrades' : ''}. Race my ghost!`,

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
