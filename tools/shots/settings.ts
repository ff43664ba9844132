import type { Tour } from './tour';

export const settingsTour: Tour = async (game, shoot) => {
  const flip = (name: RegExp): Promise<void> => game.page.getByRole('switch', { name }).click();

  await game.open('mode=runner&seed=settings');
  await game.step(150);
  await game.press('Pause');
  await shoot('runner-menu');
  await game.press('Settings');
  await shoot('sound');
  await game.press('Screen');
  if (await game.button('Large').isVisible()) await game.press('Large');
  await shoot('screen');
  await game.press('Language');
  await shoot('language');
  await game.press('Comfort');
  await flip(/Left-handed/);
  await flip(/Runner buttons/);
  await flip(/Slower runner/);
  await shoot('comfort');
  await game.press('Close');
  await game.press('Resume');
  await game.step(1);
  await shoot('runner-buttons');
  await game.step(3000);
  await shoot('slow-result');

  await game.open('mode=tactics');
  await game.step(1);
  await shoot('left-handed');
  await game.press('Menu');
  await shoot('tactics-menu');
};
