import type { ScoreCheck } from '../../systems/catalog/scoreCheck';
import type { SiegeScorePart } from '../../systems/expedition/siege';

export const siege = {
  title: 'Siege',
  daily: 'Daily siege',
  dailyOf: 'Siege of {day}',
  firstTry: 'Your first try is the one that counts.',
  practice: 'Practice: only the first try counts.',
  counted: 'Your first try scored {score, number}.',
  parts: {
    night: 'Nights held',
    win: 'Victory',
    keepHealth: 'Keep health',
    kill: 'Slain',
    boardKill: 'Slain by the board',
    wager: 'Wagers won',
  } satisfies Record<SiegeScorePart, unknown>,
  each: '{count} × {points}',
  practise: 'Practise',
  giveUpAsk:
    'This is your first try. If you start over, the siege goes unscored, and every other try is practice.',
  shareHead: 'Duskward: {title}, {island}',
  shareScore: '{isWon, select, true {Held} other {Overrun}}: {score, number}',
  shareFacts:
    'Keep {keep}% · {boardKills} by the board · {wagers, plural, =0 {no wagers} one {# wager} other {# wagers}}',
  sharePractice: '(practice)',
  picture: 'The fort, as the siege left it',
  scoredBy: '{name} scored',
  watch: 'Watch',
  watchingSpoils: 'After watching, your own try is practice.',
  play: 'Beat it',
  playAnyway: 'Play this siege',
  today: 'Today’s siege',
  brokenLink: 'This siege was cut short or changed on its way here. Ask for the link again.',
  film: { title: 'Film of the siege', toNight: 'Next night', again: 'Watch again' },
} as const;

export const sharing = {
  title: 'Send to a friend',
  name: 'Your name, if you like',
  send: 'Send',
  savePicture: 'Save picture',
  you: 'You',
  friend: 'A friend',
  ladder: 'Ladder',
  checking: 'Checking the score…',
  checks: {
    right: 'Checked by replay.',
    wrong: 'The link claims {claimed, number}, which is wrong. This is what its moves score.',
    illegal:
      'The link claims {claimed, number}, but its moves break the rules, so it has no score.',
    otherRules: 'Unchecked: it was played under another version of the rules.',
    tooLong: 'Unchecked: it was too long to record whole. Its first part scores {score, number}.',
  } satisfies Record<ScoreCheck['verdict'], unknown>,
  tooLong: 'This link is over {limit, number} characters long, and the game writes none like that.',
  mapText: 'Defend my island, {name}, in Duskward.',
  mapTooLarge:
    'This map is too large for a link: it needs {length, number} characters, and the limit is {limit, number}. Send its file instead.',
} as const;

export const frontDoor = {
  more: 'More',
  next: 'Next',
  endless: 'Endless run',
  notTried: 'Not tried yet',
  underWay: 'Leg {leg} of {legs}',
  wins: '{count, plural, one {# win} other {# wins}}',
  companiesOpen: '{count} of {all} companies',
  stars: '{count} of {all} stars',
  toPlay: 'Ready to play',
  begun: 'Under way',
  done: 'Done',
  watched: 'Practice only',
  stamps: 'The last seven days',
  stamp:
    '{day}: {hasSiege, select, true {siege done} other {no siege}}, {hasRun, select, true {run done} other {no run}}',
} as const;
