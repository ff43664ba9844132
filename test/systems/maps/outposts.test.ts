import { describe, expect, test } from 'vitest';
import { regionsIn } from '../../../src/systems/catalog/regions';
import { CONTENT_VERSION } from '../../../src/systems/catalog/version';
import { keysOf } from '../../../src/systems/core/lists';
import { destinationsOf } from '../../../src/systems/expedition/destinations';
import { garrisonAt } from '../../../src/systems/expedition/garrison';
import { TERMS_BY_LEG } from '../../../src/systems/expedition/landfall';
import { partyOf } from '../../../src/systems/expedition/party';
import { OUTPOST_SIDE } from '../../../src/systems/maps/outpost/drawOutpost';
import { generateOutpost } from '../../../src/systems/maps/outpost/generateOutpost';
import { LANDFORMS } from '../../../src/systems/maps/outpost/landforms';
import { waysOver } from '../../../src/systems/maps/waysOver';
import { AIMS } from '../../../src/systems/tactics/mission';
import { BOSSES } from '../tactics/randomPlay';

const SPECS = keysOf(LANDFORMS).flatMap((landform) =>
  AIMS.map((aim, index) => ({
    seed: `${landform} ${aim}`,
    landform,
    aim,
    region: regionsIn(CONTENT_VERSION)[index % 3],
  })),
);

describe.each(SPECS)('$seed', (spec) => {
  test('is small, has its aim, and has a way to the keep from all that matters', () => {
    const destination = {
      ...spec,
      enemies: ['shambler', 'sprinter'],
      raidPercent: 100,
      ...(spec.aim === 'boss' && { boss: 'slagRam' }),
    };
    const { mission } = garrisonAt(destination, partyOf('watch'), TERMS_BY_LEG[1], 0);
    expect(Math.max(mission.board.width, mission.board.height)).toBeLessThanOrEqual(OUTPOST_SIDE);
    expect(mission.aim).toBe(spec.aim);
    const [keep] = mission.buildings;
    const canWalk = waysOver(mission.board, [keep], { around: mission.deposits });
    expect(
      [...mission.landings, ...mission.heroes, ...mission.salvage].filter((at) => !canWalk(at)),
    ).toEqual([]);
  });
});

test('a spec always gives the same island', () => {
  expect(generateOutpost(SPECS[7])).toEqual(generateOutpost(SPECS[7]));
});

test('no two islands in a row share a region, a landform or an aim, and seeds bring every aim and boss', () => {
  const [aims, bosses] = [new Set(), new Set()];
  for (let seed = 0; seed < 60; seed++) {
    const legs = destinationsOf({ seed: String(seed), version: CONTENT_VERSION });
    for (const [leg, islands] of legs.entries())
      for (const island of islands) {
        aims.add(island.aim);
        if (island.boss) bosses.add(island.boss);
        for (const before of legs[leg - 1] ?? [])
          for (const trait of ['region', 'landform', 'aim'])
            expect(island[trait]).not.toBe(before[trait]);
      }
  }
  expect([aims, bosses]).toEqual([new Set(AIMS), new Set(BOSSES)]);
});
