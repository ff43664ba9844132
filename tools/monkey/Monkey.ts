import { readFileSync } from 'node:fs';
import { SAVE_KEY } from '../../src/app/Profile';
import { flatten } from '../../src/locales/catalogue';
import { LANGUAGE_CODES } from '../../src/locales/languages';
import { itemAt } from '../../src/systems/core/lists';
import type { Point } from '../../src/systems/core/point';
import { createStream, pickOne, type RandomStream } from '../../src/systems/core/random';
import type { Expedition } from '../../src/systems/expedition/expedition';
import { keepExpedition } from '../../src/systems/progress/keepExpedition';
import { decodeSave, encodeSave, type Save } from '../../src/systems/progress/save';
import { STANDINGS } from '../../src/systems/progress/standings';
import type { GamePage } from '../drive/GamePage';
import { readCatalogue } from '../languages/languageFiles';
import { ANTIC_NAMES, doAntic, landOn } from './antics';
import { PLACES } from './places';

const EVENTS_A_LOOK = 6;
const TICKS_A_LOOK = [1, 10, 30, 120, 300];
/** No animation, and no stretch of a night that plays itself, is as long as this. */
const PATIENCE_TICKS = 6000;

/** The monkey changes the language too. */
const ERASE_WORDS = LANGUAGE_CODES.map((code) =>
  new Map(flatten(readCatalogue(code))).get('saves.eraseYes'),
);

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
  const wasErased = localStorage.getItem('erased') !== null;
  localStorage.removeItem('erased');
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
    ...Object.fromEntries(
      Object.entries(save.expeditions.deeds).map(([deed, count]) => [
        `expeditions' ${deed}`,
        count,
      ]),
    ),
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
    await page.context().addInitScript(
      ({ key, text, erase }) => {
        if (location.protocol === 'about:') return;
        if (!localStorage.getItem('movedIn')) localStorage.setItem(key, text);
        localStorage.setItem('movedIn', 'yes');
        // Saying yes to erasing is the one fair way to lose progress.
        addEventListener(
          'click',
          ({ target }) => {
            if (erase.includes((target as Element).textContent))
              localStorage.setItem('erased', 'yes');
          },
          true,
        );
      },
      { key: SAVE_KEY, text: save, erase: ERASE_WORDS },
    );
  }

  /** Loads the next place, and does so many things there. The first stay has each kind of antic. */
  async stay(events: number): Promise<void> {
    const { game, random, counts } = this;
    const isFirst = this.stays === 0;
    const place = itemAt(PLACES, this.stays++ % PLACES.length)(random);
    if (place.expedition) await this.plant(place.expedition);
    await landOn(game, `${game.siteUrl}?${place.query}&probe`);
    let sight = await this.look();
    for (let done = 0; done < events; done++) {
      const named = isFirst && done % 3 === 0 ? ANTIC_NAMES[done / 3] : undefined;
      const name = await this.despiteReloads(() =>
        doAntic({ game, random, buttons: sight.buttons }, named),
      );
      for (const count of [name, `in ${sight.mode}`]) counts[count] = (counts[count] ?? 0) + 1;
      this.events++;
      if (done % EVENTS_A_LOOK === EVENTS_A_LOOK - 1) sight = await this.look();
    }
    await this.look();
  }

  /** Adds an expedition to the save, from a page with no game in it to write over that. */
  private async plant(expedition: Expedition): Promise<void> {
    const { page, siteUrl } = this.game;
    await page.route(
      `${siteUrl}blank`,
      (route) =>
        route.fulfill({ contentType: 'text/html', body: '<link rel="icon" href="data:,">' }),
      { times: 1 },
    );
    await page.goto(`${siteUrl}blank`);
    const decoded = decodeSave(
      (await page.evaluate((key) => localStorage.getItem(key), SAVE_KEY)) ?? '',
    );
    if (decoded.kind !== 'save')
      throw new Error(`After ${this.events} events, the save cannot be read.`);
    keepExpedition(decoded.save, `planted-${this.stays}`, expedition, Date.now());
    await page.evaluate(({ key, text }) => localStorage.setItem(key, text), {
      key: SAVE_KEY,
      text: encodeSave(decoded.save),
    });
  }

  /** Some buttons load the page afresh, such as the one offered when the graphics are slow to come back. */
  private async despiteReloads<Result>(act: () => Promise<Result>): Promise<Result> {
    try {
      return await act();
    } catch (error) {
      if (!/context was destroyed|ERR_ABORTED/.test(String(error))) throw error;
      await this.game.page.getByRole('button').first().waitFor();
      return act();
    }
  }

  private async look(): Promise<Sight> {
    const { game, random } = this;
    const ticks = pickOne(random, TICKS_A_LOOK);
    const request: [number, number, string] = [ticks, PATIENCE_TICKS, SAVE_KEY];
    const sight = await this.despiteReloads(() => game.page.evaluate(lookAround, request));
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
    return lost && `${lost[0]} fell from ${lost[1]} to ${this.progress[lost[0]] ?? 0}.`;
  }
}
