import type { Family } from '../../systems/tactics/content/effects/boons/boon';

const listed = (names: readonly string[], type?: Intl.ListFormatType): string =>
  new Intl.ListFormat('en', { type }).format(names);

/** The offer, the wager, the boons held and tonight's wave. */
export const offerText = {
  families: {
    force: 'Force',
    fire: 'Fire',
    frost: 'Frost',
    works: 'Works',
    company: 'Company',
  } satisfies Record<Family, string>,
  common: 'Common',
  rare: 'Rare',
  combines: 'Combines with',
  partners: (names: readonly string[]): string => listed(names),
  more: (count: number): string => `+${count}`,

  title: 'Choose a boon',
  lastTitle: 'Last chance',
  teaching: 'A boon changes the rules for the rest of this battle. Pick one.',
  pickOne: 'Pick one',
  takeIt: 'Take it',
  later: 'Later',
  goWithout: 'Go without',

  boons: 'Boons',
  heldCount: (count: number): string => `Boons: ${count} held`,
  noneHeld: 'None yet.',
  noneHere: 'No boons are offered on this island.',
  times: (count: number): string => `×${count}`,

  armoured: (count: number): string => `${count} in armour, which turns arrows.`,

  wager: 'Wager',
  wagerTitle: 'A wager at dusk',
  youGain: 'Wager, and this is yours…',
  youFace: '…but these come too, and first',
  earlyPay: 'Either way, calling the night now pays',
  takeWager: 'Take the wager',
  foes: (count: number, name: string): string => `${count} × ${name}`,

  tonight: 'Tonight',
  nothingComes: 'Nothing comes tonight.',
  answer: 'Answer with',
  byHand: 'Nothing here answers it: leave it to the heroes.',
  answered: (foes: string, counters: readonly string[]): string =>
    counters.length > 0 ? `${foes}: answer with ${listed(counters, 'disjunction')}` : foes,
  bestAgainst: (name: string): string => `Best tonight against: ${name}`,
} as const;
