// npm run engines: the same play must reach the same state in every engine, at every frame rate.
import { mkdir, writeFile } from 'node:fs/promises';
import { setTimeout as sleep } from 'node:timers/promises';
import { build } from 'vite';
import { hashText } from '../../src/systems/core/random';
import { ticksIn } from '../../src/systems/core/time';
import { serveSite } from '../drive/serveSite';
import { botsSiegeQuery, ladderQuery } from '../drive/ventureSaves';
import { replayLink } from '../replay/replayLink';
import { DRIVERS, type Driver } from './drivers';
import { RHYTHMS, scoresOfLinks, statesAtEveryRhythm } from './trial';

const FOLDER = 'out/engines';
/** Long enough for a run to see every region, and for a battle to be fought through a night. */
const TRIAL_TICKS = ticksIn(150);
const HUD_PICTURES_MS = 1500;
const SCENES = {
  runner: ['mode=runner&seed=engines', ticksIn(20)],
  tactics: ['mode=tactics&map=three-coves', ticksIn(40)],
} as const;

async function bundleTrial(): Promise<string> {
  const lib = { entry: 'tools/engines/trial.ts', name: 'trial', formats: ['iife' as const] };
  const options = { configFile: false, publicDir: false, logLevel: 'warn' } as const;
  const [result] = [await build({ ...options, build: { lib, write: false } })].flat();
  if (!result || !('output' in result)) throw new Error('Vite did not bundle the trial.');
  return result.output[0].code;
}

/** Plays a mode of the built game, and gives a hash of what the probe then reports. */
async function playScene(driver: Driver, url: string, ticks: number): Promise<string> {
  await driver.open(url);
  for (let tries = 0; !(await driver.evaluate('Boolean(window.duskward)')); tries++) {
    if (tries === 240) throw new Error(String(await driver.evaluate('document.body.innerText')));
    await sleep(500);
  }
  const snapshot = `(duskward.step(${ticks}), JSON.stringify(duskward.snapshot()))`;
  return hashText(String(await driver.evaluate(snapshot))).toString(16);
}

const byRhythm = (states: string[]): Record<string, string | undefined> =>
  Object.fromEntries(Object.keys(RHYTHMS).map((rhythm, index) => [rhythm, states[index]]));

await mkdir(FOLDER, { recursive: true });
await build({ mode: 'draft', logLevel: 'warn', build: { outDir: `${FOLDER}/site` } });
const bundle = await bundleTrial();
const inTrial = (call: string): string => `(() => { ${bundle}; return trial.${call}; })()`;
// They are played in Node, and sent to each engine as a friend's would be.
const links = [
  ...['engines', 'engines 2', 'engines 3'].map((seed) => botsSiegeQuery(seed)),
  ladderQuery(),
].map((query) => `?${query}`);
const replays: Record<string, string> = { Node: scoresOfLinks(links) };
const rules = { Node: byRhythm(statesAtEveryRhythm(TRIAL_TICKS)) };
const games: Record<string, string> = {};
const failures: string[] = [];

const site = await serveSite(`${FOLDER}/site`);
for (const [engine, launch] of Object.entries(DRIVERS)) {
  let driver: Driver | undefined;
  try {
    driver = await launch();
    const states = await driver.evaluate(inTrial(`statesAtEveryRhythm(${TRIAL_TICKS})`));
    Object.assign(rules, { [engine]: byRhythm(states as string[]) });
    replays[engine] = String(
      await driver.evaluate(inTrial(`scoresOfLinks(${JSON.stringify(links)})`)),
    );
    const hashes = [];
    for (const [mode, [query, ticks]] of Object.entries(SCENES)) {
      hashes.push(await playScene(driver, `${site.url}?${query}&autopilot&probe`, ticks));
      await sleep(HUD_PICTURES_MS);
      await writeFile(`${FOLDER}/${engine}-${mode}.png`, await driver.screenshot());
    }
    games[engine] = hashes.join(' ');
  } catch (error) {
    failures.push(`${engine}: ${error instanceof Error ? error.message : String(error)}`);
  } finally {
    await driver?.close();
  }
}
site.close();

console.table(rules);
console.table(games);
console.table(replays);
console.log(`Screenshots are in ${FOLDER}.`);
const states = Object.values(rules).flatMap((row) => Object.values(row));
if (new Set(states).size > 1) failures.push('The rules reached different states.');
if (new Set(Object.values(games)).size > 1)
  failures.push('The built game reached different states.');
if (new Set(Object.values(replays)).size > 1 || links.some((link) => !replayLink(link).verified))
  failures.push('A link replayed to different scores.');
for (const failure of failures) console.error(failure);
process.exitCode = Number(failures.length > 0);
