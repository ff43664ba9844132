import { SAVE_KEY } from '../../src/app/Profile';
import type { HeroKind } from '../../src/systems/catalog/heroes';
import { MISSION_IDS } from '../../src/systems/maps/missions';
import { roadTo } from '../../src/systems/progress/roads';
import { createSave, encodeSave } from '../../src/systems/progress/save';
import { PLAIN_KIT } from '../../src/systems/runner/content/kit';
import { createRun, isRunOver } from '../../src/systems/runner/run';
import { finishLineOf } from '../../src/systems/runner/track/finish';
import type { GamePage } from '../drive/GamePage';
import { RunnerPlayer } from '../drive/RunnerPlayer';
import type { Tour } from './tour';

const [MISSION] = MISSION_IDS;

async function setOff(game: GamePage, runner: HeroKind): Promise<RunnerPlayer> {
  const save = createSave();
  save.purchases.runner = runner;
  await game.page.addInitScript(([key, text]) => localStorage.setItem(key, text), [
    SAVE_KEY,
    encodeSave(save),
  ] as const);
  await game.open(`mode=runner&road=${MISSION}`);
  const { seed, road } = roadTo(MISSION, false);
  return new RunnerPlayer(game, 'keys', createRun(seed, { ...PLAIN_KIT, runner }, road));
}

export const roadTour: Tour = async (game, shoot) => {
  let player = await setOff(game, 'ranger');
  await player.playUntil((run) => run.tick === 290);
  await shoot('cargo');
  await player.playUntil((run) => run.distance > finishLineOf(run.track) - 12);
  await shoot('gate');
  await player.playUntil(isRunOver);
  await game.step(110);
  await shoot('welcome');
  await game.step(50);
  await game.page.getByText(/\+\d+ wood/).waitFor();
  await shoot('haul');

  player = await setOff(game, 'warden');
  await player.playUntil((run) => run.cargo.survivor > 0);
  await game.step(12);
  await shoot('rescue');
  await game.press('Pause');
  await shoot('pause');
  await game.press('Resume');
  await player.giveUp();
  await game.step(60);
  await shoot('fallen');
};
