import type { Tour } from './tour';

export const shellTour: Tour = async (game, shoot) => {
  await game.open();
  await game.step(420);
  await shoot('title');

  await game.page.evaluate(() => reportError(new TypeError('An error, for its screenshot.')));
  await shoot('crash');

  await game.page.route('**/assets/**/*.json', (route) => route.abort());
  await game.page.goto(game.siteUrl);
  await game.button('Try again').waitFor();
  await shoot('download-failed');
  // The browser logs that error, and each request that was cut off on purpose.
  game.problems.length = 0;
};
