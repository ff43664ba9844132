import { readFileSync } from 'node:fs';
import { SAVE_KEY } from '../../src/app/Profile';
import { LANGUAGE_CODES } from '../../src/locales/languages';
import { TEXT } from '../../src/locales/text';
import { CONTENT_VERSION } from '../../src/systems/catalog/version';
import { itemAt } from '../../src/systems/core/lists';
import type { Point } from '../../src/systems/core/point';
import { createStream, pickOne, type RandomStream } from '../../src/systems/core/random';
import { COMPANY_IDS } from '../../src/systems/expedition/companies';
import { MISSION_IDS } from '../../src/systems/maps/missions';
import { decodeSave, type Save } from '../../src/systems/progress/save';
import { STANDINGS } from '../../src/systems/progress/standings';
import type { GamePage } from '../drive/GamePage';
import { botsSiegeQuery, ladderQuery } from '../drive/ventureSaves';
import { ANTIC_NAMES, doAntic } from './antics';

const EVENTS_A_LOOK = 6;
const TICKS_A_LOOK = [1, 10, 30, 120, 300];
/** No animation, and no stretch of a night that plays itself, is as long as this. */
const PATIENCE_TICKS = 6000;

/** A stay starts at each in turn. The monkey may wander anywhere from there. */
const PLACES: readonly ((random: RandomStream) => string)[] = [
  (random) => `mode=tactics&map=${pickOne(random, MISSION_IDS)}`,
  () => 'mode=runner',
  () => 'mode=campaign',
  (random) => `mode=tactics&seed=${random.state}&size=small`,
  (random) => `mode=runner&road=${pickOne(random, MISSION_IDS)}`,
  () => '',
  // Today's islands offer boons, and a wager from the second day.
  (random) => `mode=tactics&seed=${random.state}&size=small&v=${CONTENT_VERSION}`,
  (random) => `mode=expedition&seed=${random.state}&company=${pickOne(random, COMPANY_IDS)}`,
  (random) => `mode=siege&seed=${random.state}&lang=${pickOne(random, LANGUAGE_CODES)}`,
  () => 'mode=expedition',
  (random) => botsSiegeQuery(String(random.state)),
  () => ladderQuery(),
];

interface Sight {
  readonly mode: string;
  readonly buttons: Point[];
  readonly trouble?: string;
  readonly save: string | null;
  readonly wasErased: boolean;
}

/** Runs in the page: lets time pass, and says what can be pressed and whether anything is wrong. */
async function lookAround([ticks, patience, key]: [number, number, string]): Promise<Sight> {
  for (let frames = 0; document.querySelector('.loading-bar') && frames < 3000; frames++)
    await new Promise(requestAnimationFrame);

  const buttons: Point[] = [];
  let isBusy = false;
  for (let waited = 0; waited < patience && (buttons.length === 0 || isBusy); waited += 300) {
    window.duskward?.step(waited === 0 ? ticks : 300);
    await (waited === 0 ? Promise.resolve() : new Promise(requestAnimationFrame));
    const dialog = [...document.querySelectorAll('dialog[open]')].at(-1);
    buttons.length = 0;
    for (const button of (dialog ?? document).querySelectorAll('button')) {
      const { x, y, width, height } = button.getBoundingClientRect();
      if (width > 0 && y < innerHeight) buttons.push({ x: x + width / 2, y: y + height / 2 });
    }
    const play = window.duskward?.snapshot() as { phase?: string; takesOrders?: true } | undefined;
    // Only the longest looks wait for the horde, so that it is also pestered while it moves.
    isBusy = ticks >= 300 && !dialog && play?.phase === 'night' && !play.takesOrders;
  }
  const stuck = buttons.length === 0 ? 'There is nothing to press.' : undefined;
  const wasErased = sessionStorage.getItem('erased') !== null;
  sessionStorage.removeItem('erased');
  return {
    mode: new URLSearchParams(location.search).get('mode') ?? 'title',
    buttons,
    trouble:
      document.querySelector('.loading-trouble')?.textContent ??
      (isBusy ? 'The turn never came back.' : stuck),
    save: localStorage.getItem(key),
    wasErased,
  };
}

/** What may only ever rise. */
function progressIn(save: Save): Record<string, number> {
  return {
    ...save.journal.deeds,
    bestDistance: save.runner.bestDistance,
    gemsEarned: save.runner.gems + save.tactics.gems + save.journal.gems,
    goalsDone: save.journal.goalsDone.length,
    stars: STANDINGS.stars(save),
    upgrades: STANDINGS.upgradesBought(save),
  };
}

/** Pesters the game at random, and throws at the first error, stuck screen or loss of progress. */
export class Monkey {
  /** How many events there have been of each kind, and in each mode. */
  readonly counts: Record<string, number> = {};
  events = 0;
  private readonly random: RandomStream;
  private progress: Record<string, number> = {};
  private stays = 0;

  constructor(
    private readonly game: GamePage,
    seed: string,
  ) {
    this.random = createStream(seed, 'monkey');
  }

  /** Gives the device a save that is worth losing. */
  async moveIn(): Promise<void> {
    const { page } = this.game;
    page.on('filechooser', () => undefined);
    const save = readFileSync('test/fixtures/save-1.json', 'utf8');
    await page.addInitScript(
      ({ key, text, erase }) => {
        if (!sessionStorage.getItem('movedIn')) localStorage.setItem(key, text);
        sessionStorage.setItem('movedIn', 'yes');
        // Saying yes to erasing is the one fair way to lose progress.
        addEventListener(
          'click',
          ({ target }) => {
            if ((target as Element).textContent === erase) sessionStorage.setItem('erased', 'yes');
          },
          true,
        );
      },
      { key: SAVE_KEY, text: save, erase: TEXT.saves.eraseYes },
    );
  }

  /** Loads the next place, and does so many things there. Every stay has each kind of antic. */
  async stay(events: number): Promise<void> {
    const { game, random, counts } = this;
    const query = itemAt(PLACES, this.stays++ % PLACES.length)(random);
    await game.page.goto(`${game.siteUrl}?${query}&probe`);
    await game.page.getByRole('button').first().waitFor();
    let sight = await this.look();
    for (let done = 0; done < events; done++) {
      const named = done % 3 === 0 ? ANTIC_NAMES[done / 3] : undefined;
      const name = await doAntic({ game, random, buttons: sight.buttons }, named);
      for (const count of [name, `in ${sight.mode}`]) counts[count] = (counts[count] ?? 0) + 1;
      this.events++;
      if (done % EVENTS_A_LOOK === EVENTS_A_LOOK - 1) sight = await this.look();
    }
    await this.look();
  }

  private async look(): Promise<Sight> {
    const { game, random } = this;
    const ticks = pickOne(random, TICKS_A_LOOK);
    const request: [number, number, string] = [ticks, PATIENCE_TICKS, SAVE_KEY];
    const sight = await game.page.evaluate(lookAround, request);
    const trouble = game.problems[0] ?? sight.trouble ?? this.lossIn(sight);
    if (trouble) throw new Error(`After ${this.events} events, at ${game.page.url()}: ${trouble}`);
    return sight;
  }

  private lossIn({ save, wasErased }: Sight): string | undefined {
    const decoded = decodeSave(save ?? '');
    if (decoded.kind !== 'save') return 'The save cannot be read.';
    const before = wasErased ? {} : this.progress;
    this.progress = progressIn(decoded.save);
    const lost = Object.entries(before).find(([name, was]) => (this.progress[name] ?? 0) < was);
    return lost && `${lost[0]} fell from ${lost[1]}.`;
  }
}
