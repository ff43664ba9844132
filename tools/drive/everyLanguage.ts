import type { Page } from '@playwright/test';
import type { Catalogue } from '../../src/locales/catalogue';
import { ENGLISH } from '../../src/locales/en';
import { LANGUAGE_CODES, type Language } from '../../src/locales/languages';
import { resize } from './everyShape';
import { layoutFaults } from './layoutFaults';
import { SCREENS } from './screens';

const SMALLEST = { upright: SCREENS.smallUpright, sideways: SCREENS.smallSideways };

/** What is quoted from the player or a file, and what is printed on a gamepad. */
const OTHERS_WORDS = /“.*?”|\b(?:[LR][BTS3]|Start|View)\b/g;

/** Changes the browser's language under a running game, which follows it. */
async function speakIn(page: Page, code: Language): Promise<void> {
  await page.evaluate((tag) => {
    Object.defineProperty(navigator, 'languages', { value: [tag], configurable: true });
    dispatchEvent(new Event('languagechange'));
  }, code);
  await page.locator(`html[lang=${code}]`).waitFor({ state: 'attached' });
}

/** Turns each Latin letter into its full-width twin, except in a message's own syntax. */
function disguised(message: string): string {
  let depth = 0;
  return message.replace(/[{}a-z]/gi, (mark) => {
    if (mark === '{') depth++;
    else if (mark === '}') depth--;
    else if (depth % 2 === 0) return String.fromCharCode(mark.charCodeAt(0) + 0xfee0);
    return mark;
  });
}

function pseudoLanguage(group: Catalogue = ENGLISH): Catalogue {
  return Object.fromEntries(
    Object.entries(group).map(([name, entry]) => [
      name,
      typeof entry === 'string' ? disguised(entry) : pseudoLanguage(entry),
    ]),
  );
}

/** Runs in the page. What is marked `translate="no"` is a name, a key or the player's own text, and a log was said before the change. */
function wordsOnPage(): string[] {
  const texts = [
    ...document.querySelectorAll(
      '#interface *:not([translate=no], [translate=no] *, [role=log] *)',
    ),
  ].flatMap((element) => [
    ...[...element.childNodes].map((node) => (node instanceof Text ? node.data : '')),
    ...['aria-label', 'aria-valuetext', 'title', 'alt', 'placeholder'].map(
      (name) => element.getAttribute(name) ?? '',
    ),
  ]);
  return [...new Set([document.title, ...texts])];
}

/** The words on the screen that come from no catalogue. The pseudo-language stands in for Chinese, whose dates have no Latin letters. */
export async function wordsOutsideCatalogues(page: Page): Promise<string[]> {
  const chinese = /languages\/zh\.\w+\.json$/;
  await page.route(chinese, (route) => route.fulfill({ json: pseudoLanguage() }));
  await speakIn(page, 'zh');
  await page.evaluate(() => window.duskward?.step(0));
  const found = await page.evaluate(wordsOnPage);
  await speakIn(page, 'en');
  await page.unroute(chinese);
  return found.filter((text) => /[a-z]{2}/i.test(text.replace(OTHERS_WORDS, '')));
}

interface LanguageTrial {
  /** Is called in each language, each way up. */
  readonly look?: (name: string) => Promise<unknown>;
  readonly codes?: readonly Language[];
  /** The screen names a map's files, classes and objects, which are in no catalogue. */
  readonly showsOwnWords?: boolean;
}

/** Takes the page through every language on the smallest phone, both ways up, and leaves it as it was. */
export async function faultsInEveryLanguage(
  page: Page,
  { look, codes = LANGUAGE_CODES, showsOwnWords }: LanguageTrial = {},
): Promise<string[]> {
  const faults = (showsOwnWords ? [] : await wordsOutsideCatalogues(page)).map(
    (words) => `“${words}” is in no catalogue`,
  );
  const before = page.viewportSize();
  for (const [way, { viewport }] of Object.entries(SMALLEST)) {
    await resize(page, viewport);
    for (const code of codes) {
      await speakIn(page, code);
      await page.evaluate(() => window.duskward?.step(0));
      await look?.(`${code}-${way}`);
      faults.push(...(await layoutFaults(page)).map((fault) => `${code}, ${way}: ${fault}`));
    }
  }
  await speakIn(page, 'en');
  if (before) await resize(page, before);
  return faults;
}
