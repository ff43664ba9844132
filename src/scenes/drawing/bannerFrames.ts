import type { Art } from './Art';
import type { Frame } from './Clip';

/**
 * The pole and the cloth of the player's banner, after so many turns of its ripple. Both are pivoted
 * at the pole's foot. There are none if no banner is chosen, or its atlas has not come.
 */
export function bannerFrames(art: Art, turns: number): Frame[] {
  const { banner } = art;
  if (banner === 'none' || !art.has('banners')) return [];
  return [art.clipOf('banner', banner).looped(turns), art.clip('banner/pole').still()];
}
