import { MISSION_IDS } from '../../src/systems/maps/missions';
import { worstTurnOf } from '../drive/botGame';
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
