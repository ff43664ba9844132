import { MISSION_IDS, type MissionId } from '../../src/systems/maps/missions';
import { hordeOf } from '../../src/systems/tactics/lookup';
import { botGameQuery, botPauses } from '../drive/botGame';
import type { Tour } from './tour';

/** The tick of the turn with the most enemies and threats. */
async function worstTickOf(map: MissionId): Promise<number> {
  let worst = { ticks: 0, crowd: -1 };
  for await (const { ticks, session, opensTurn } of botPauses(map)) {
    if (!opensTurn) continue;
    const horde = hordeOf(session.parts.battle);
    const strikers = horde.filter(({ mark }) => mark !== null);
    const crowd = horde.length + strikers.length + session.battlePreview.cost.losses.length;
    if (crowd > worst.crowd) worst = { ticks, crowd };
  }
  return worst.ticks;
}

/** The worst moment of each mission, as the `balanced` bot plays it. `MAPS=a,b` picks some. */
export const nightsTour: Tour = async (game, shoot) => {
  // The bot would give its order before a gliding camera had arrived.
  await game.page.emulateMedia({ reducedMotion: 'reduce' });
  const picked = process.env.MAPS?.split(',') ?? MISSION_IDS;
  for (const map of MISSION_IDS.filter((id) => picked.includes(id))) {
    const ticks = await worstTickOf(map);
    await game.open(botGameQuery(map));
    await game.step(ticks);
    await shoot(map);
  }
};
