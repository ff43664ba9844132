import { Pupil } from '../drive/Pupil';
import type { Tour } from './tour';

const MOST_STEPS = 24;
const PATIENCE = { timeout: 60_000 };

/** Does as the pointer says, from the first order to the undo. */
export const lessonTour: Tour = async (game, shoot) => {
  const pupil = new Pupil(game);
  await pupil.begin();
  let hasStruck = false;
  for (let step = 1; step <= MOST_STEPS; step++) {
    await pupil.words.waitFor(PATIENCE);
    await pupil.target();
    await shoot(String(step).padStart(2, '0'));
    const said = await pupil.words.innerText();
    if (said.includes('undo')) return;
    hasStruck ||= said.includes('attack');
    if (said.includes('Red arrows')) await game.press('Got it');
    else if (!said.includes('workers')) await pupil.obey();
    if (said.includes('call the night')) await game.press('Let them come');
    if (await game.button('End it anyway').isVisible()) await game.press('End it anyway');
    await pupil.words.filter({ hasText: said }).waitFor({ state: 'detached', ...PATIENCE });
    if (hasStruck && /End turn|Red arrows/.test(said)) {
      // Undo is shown once there is an order to take back.
      await game.button('End turn').waitFor(PATIENCE);
      await game.page.waitForTimeout(500);
      if (await game.page.locator('.tutor.tip').isVisible()) await game.press('Got it');
      if (!(await pupil.words.isVisible())) {
        await game.press('Sheathe');
        if (await game.button('Confirm').isVisible()) await game.press('Confirm');
      }
    }
  }
  throw new Error(`The lesson had not come to its end after ${MOST_STEPS} steps.`);
};
