import { MISSION_IDS } from '../../src/systems/maps/missions';
import { botGameQuery, botPauses } from '../../tools/drive/botGame';
import { nightFaultsAfter } from '../../tools/drive/nightFaults';
import { SCREENS } from '../../tools/drive/screens';
import { expect, test } from './support/game';

/** The ticks at which the bot is asked for an order. They are the same on every screen. */
const pausesOf = new Map<string, number[]>();

async function ticksOfPauses(map) {
  if (!pausesOf.has(map)) {
    const ticks = [];
    for await (const pause of botPauses(map)) ticks.push(pause.ticks);
    pausesOf.set(map, ticks);
  }
  return pausesOf.get(map);
}

/** The two screens with most room see only these, unless `EVERY_NIGHT` is set, as this is the slowest test of all. */
const LAST_OF_EACH_REGION = MISSION_IDS.filter((_, index) => index % 3 === 2);

for (const screen of ['smallUpright', 'upright', 'sideways', 'desktop']) {
  const isRoomy = screen === 'upright' || screen === 'desktop';
  test.describe(`on the ${screen} screen`, () => {
    // The bot would give its order before a gliding camera had arrived. Few pixels are quick to draw.
    test.use({
      ...SCREENS[screen],
      deviceScaleFactor: 0.5,
      contextOptions: { reducedMotion: 'reduce' },
    });

    test('the fight can be seen whenever an order is wanted', async ({ game, page }) => {
      test.slow();
      const faults = [];
      for (const map of isRoomy && !process.env.EVERY_NIGHT ? LAST_OF_EACH_REGION : MISSION_IDS) {
        const pauses = await ticksOfPauses(map);
        expect(pauses.length).toBeGreaterThan(3);
        await game.open(botGameQuery(map));
        let now = 0;
        for (const ticks of pauses) {
          for (const fault of await nightFaultsAfter(page, ticks - now))
            faults.push(`${map}, tick ${ticks}: ${fault}`);
          now = ticks;
        }
      }
      expect(faults).toEqual([]);
    });
  });
}
