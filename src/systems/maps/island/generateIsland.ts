import { FIRST_VERSION } from '../../catalog/version';
import { createStream, hashText } from '../../core/random';
import { BUILDABLE } from '../../tactics/content/buildings';
import { dealWave } from '../../tactics/dealing/dealWave';
import type { Mission } from '../../tactics/mission';
import { BoardDraft } from './BoardDraft';
import { drawCoast } from './coast';
import { furnish } from './furnish';
import { ISLAND_SIZES, type IslandSpec } from './islandSpec';
import { LANDSCAPES } from './landscapes';
import { landingsOf, planLayout } from './layout';
import { nameIsland } from './names';
import { drawRelief } from './relief';

const NIGHTS = [1, 2, 3];
/** An island with three nights to hold. The same spec gives the same island on every machine. */
export function generateIsland({ seed, version, size, region }: IslandSpec): Mission {
  const random = createStream(seed, `${size} ${region} island`);
  const landscape = LANDSCAPES[region];
  const draft = new BoardDraft(ISLAND_SIZES[size], hashText(seed));
  const layout = planLayout(random, draft.side, landscape);
  drawCoast(draft, random, layout, landscape);
  drawRelief(draft, random, layout, landscape);
  const landings = landingsOf(layout);
  return {
    name: nameIsland(random, landscape),
    region,
    aim: 'hold',
    ...(version > FIRST_VERSION && { pace: 'brisk', boonsFrom: 'morning' }),
    board: draft.toBoard(),
    ...furnish(draft, random, layout, landscape),
    landings,
    waves: NIGHTS.map((night) => dealWave(seed, version, night, landings.length)),
    stock: { wood: 30, stone: 10 },
    buildable: BUILDABLE,
  };
}
