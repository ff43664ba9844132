import { chooseFiles, openOwnMaps, shippedMap } from '../drive/mapFiles';
import type { Tour } from './tour';

export const ownMapsTour: Tour = async (game, shoot) => {
  const starter = shippedMap('starter.tmx');
  const shootOnce = async (text: string, name: string): Promise<void> => {
    await game.page.getByText(text).waitFor();
    // Charts are painted a moment after their page.
    await game.page.waitForTimeout(300);
    await shoot(name);
  };
  await openOwnMaps(game);
  await shoot('empty');

  const faulty = starter
    .replace('type="knight"', 'type="wizard"')
    .replace('x="176" y="176"', 'x="304" y="272"')
    .replace('</objectgroup>', '<object type="tree" x="-90" y="200"/></objectgroup>')
    .replace('3 sprinters', '3 dragons');
  await chooseFiles(game, { 'starter.tmx': faulty });
  await shootOnce('to mend', 'faults');
  await chooseFiles(game, { 'starter.tmx': starter });
  await shootOnce('My Island', 'preview');

  await game.press('Remove');
  await shoot('remove');
  await game.press('Keep it');

  await game.press('Back');
  await chooseFiles(game, { 'starter.tmx': starter.replace('meadow', 'canyon') });
  await shootOnce('You already have', 'replace');
  await game.press('Keep both');
  await game.press('Back');
  await chooseFiles(game, {
    'crag.tmj': shippedMap('high-crag.tmj'),
    'coves.tmj': shippedMap('three-coves.tmj'),
    'frost.tmx': starter.replace('meadow', 'frost').replace('My Island', 'The Far Frozen Skerries'),
  });
  await shootOnce('3 maps added', 'shelf');
  await game.press('Close');
  await shoot('missions');
};
