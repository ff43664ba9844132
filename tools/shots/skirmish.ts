import { Island } from '../drive/Island';
import type { Tour } from './tour';

export const skirmishTour: Tour = async (game, shoot) => {
  const island = new Island(game);
  await game.open();
  await game.press('More');
  await game.press('Skirmish');
  await game.page.getByLabel('Seed').fill('dusk');
  await game.press('Meadow');
  await shoot('setup');

  for (const region of ['meadow', 'canyon', 'frost']) {
    const difficulty = region === 'meadow' ? 'peaceful' : 'normal';
    await game.open(
      `mode=tactics&seed=${region}&size=medium&region=${region}&difficulty=${difficulty}`,
    );
    await game.step(200);
    await shoot(region);
  }
  await game.press('Menu');
  await shoot('menu');
  await game.press('Resume');
  await island.callNight();
  await island.awaitTurn();
  await game.step(40);
  await shoot('night');
  await island.giveUp();
  await shoot('result');
};
