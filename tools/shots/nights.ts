import { MISSION_IDS } from '../../src/systems/maps/missions';
import { RESUME_QUERY } from '../bench/browser/islands';
import { worstTurnOf } from '../drive/botGame';
import { contraptionsSave, STAGED } from '../drive/contraptions';
import { Island } from '../drive/Island';
import type { Tour } from './tour';

/** The worst moment of each mission, as the `balanced` bot plays it. `MAPS=a,b` picks some. */
export const nightsTour: Tour = async (game, shoot) => {
  const picked = process.env.MAPS?.split(',') ?? MISSION_IDS;
  for (const map of MISSION_IDS.filter((id) => picked.includes(id))) {
    const { save, query } = await worstTurnOf(map);
    await game.openWithSave(save, query);
    await game.step(90);
    await shoot(map);
  }
};

/** Changed ground, a barrel, a plate and the enemies that drum, dig and fly: at rest, previewed and under way. */
export const contraptionsTour: Tour = async (game, shoot) => {
  const island = new Island(game);
  const after = async (ticks: number, name: string): Promise<void> => {
    await game.step(ticks);
    await shoot(name);
  };
  await game.openWithSave(contraptionsSave('night'), RESUME_QUERY);
  await game.press('Knight');
  await after(90, 'board');
  await island.point(STAGED.fire);
  await after(10, 'into-fire');
  if (await island.isTouch()) await game.press('Cancel');
  await game.press('Bash');
  await island.point(STAGED.plateVictim);
  await after(10, 'onto-plate');
  await island.point(STAGED.barrel);
  await after(10, 'barrel');
  await island.tap(STAGED.barrel);
  await after(26, 'rolling');
  await after(60, 'spilt');
  await island.endTurn();
  await island.awaitTurn();
  await after(60, 'next-round');

  await game.openWithSave(contraptionsSave('day'), RESUME_QUERY);
  await island.holdGhost('Spring plate');
  await after(10, 'plate-ghost');
};
