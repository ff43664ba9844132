import { itemAt } from '../../src/systems/core/lists';
import { openSecondMorning } from '../drive/boonBattle';
import { Island } from '../drive/Island';
import type { Tour } from './tour';

/** The offer, tonight's wave, the fullest tray, the wager, and the boons held. */
export const boonsTour: Tour = async (game, shoot) => {
  const island = new Island(game);
  const cards = game.page.locator('button.boon-card');
  await openSecondMorning(game, {
    held: ['fireArrows', 'pitchStones', 'heavyHands', 'frostTraps', 'longbows'],
    rig(battle) {
      // The longest names and lines, and the most kinds that a night brings.
      battle.offer = ['wildfire', 'bondedWalls', 'knockOn'];
      const kinds = ['brute', 'crow', 'crow', 'shieldbearer', 'drummer', 'digger'] as const;
      itemAt(battle.waves, 1).push(...kinds.map((kind) => ({ kind, landing: 0, round: 3 })));
      itemAt(battle.buildings, 0).health = 1;
    },
  });
  await game.press('Pause');
  await game.step(1);
  await shoot('put-off');
  await game.press('Choose a boon');
  await shoot('offer');
  await cards.first().click();
  await shoot('picked');
  await game.press('Take it');
  await game.press('Tonight');
  await shoot('tonight');
  await game.press('Done');
  await game.press('Build');
  await shoot('tray');
  await game.press('Wager');
  await shoot('wager');
  await game.press('Take the wager');
  await island.awaitTurn();
  await game.step(40);
  await shoot('night');
  await game.press(/^Boons/);
  await shoot('held');
  await game.press('Done');
  await island.giveUp();
  await shoot('result');

  await openSecondMorning(game, { map: 'first-light', mission: { boonsFrom: 'dawn' } });
  await game.step(1);
  await game.press('Choose a boon');
  await shoot('first');
};
