import { readFileSync } from 'node:fs';
import { routeBackTo, writeQuery } from '../../src/app/route';
import { itemAt } from '../../src/systems/core/lists';
import { packBattle } from '../../src/systems/progress/packedBattle';
import { createSave, encodeSave } from '../../src/systems/progress/save';
import { keepBattle } from '../../src/systems/progress/savedBattles';
import type { Battle } from '../../src/systems/tactics/battle';
import { createBattle } from '../../src/systems/tactics/createBattle';
import type { GamePage } from '../drive/GamePage';
import { Island } from '../drive/Island';
import { loadMission } from '../sim/tacticsBots';
import type { Tour } from './tour';

/** Winning it brings a runner, which makes for the fullest result. */
const MAP = 'kings-mire';

/** Opens the mission on its last day, as a saved battle that `rig` has decided. */
async function openLastDay(game: GamePage, rig: (battle: Battle) => void): Promise<void> {
  const mission = await loadMission(MAP);
  const battle = createBattle(mission, 'normal');
  battle.day = battle.waves.length;
  rig(battle);
  const view = { turn: 0 as const, zoom: 0.5, centre: { x: 0, y: 700 }, selected: [] };
  const save = createSave();
  keepBattle(save, {
    id: 'tour',
    revision: 1,
    route: { mode: 'tactics', map: MAP },
    name: mission.name,
    day: battle.day,
    isNight: false,
    state: packBattle({ mission, battle, undoPoints: [], view }),
  });
  const query = writeQuery(routeBackTo(itemAt(save.battles, 0)));
  await game.openWithSave(encodeSave(save), query.slice(1));
}

export const resultsTour: Tour = async (game, shoot) => {
  const island = new Island(game);
  await openLastDay(game, ({ waves }) => waves.at(-1)?.splice(0));
  await island.callNight();
  while ((await island.awaitTurn()).phase === 'night') await island.endTurn();
  await game.step(90);
  await game.page.getByText('+505').waitFor();
  await game.page.getByText('Unlocked').waitFor();
  await shoot('won');
  await game.page.reload();
  await game.ready();
  await game.page.getByText('+505').waitFor();
  await game.press(/^Shop/);
  await game.button('Runners').waitFor();
  await shoot('shop');

  await openLastDay(game, ({ buildings }) => (itemAt(buildings, 0).health = 1));
  await island.callNight();
  await island.awaitTurn();
  await shoot('keep-hurt');
  await island.giveUp();
  await shoot('lost');
  await game.press('Back to day 3');
  await game.button('Build').waitFor();
  await game.step(1);
  await shoot('morning');
  await game.press('Menu');
  await game.press('Restart');
  await shoot('restart');

  await game.openWithSave(readFileSync('test/fixtures/save-2.json', 'utf8'));
  await game.press(/^Campaign/);
  await game.press('Unfinished');
  await shoot('unfinished');
  await game.press('Go on with First Light');
  await game.button('Accept defeat').waitFor();
  await game.step(1);
  await shoot('losing-order');
  await game.press('Undo');
  await game.button('End turn').waitFor();
  await game.step(30);
  await shoot('undone');
};
