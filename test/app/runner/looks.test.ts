// Art that is still downloading has a stand-in, which would also hide art baked into the wrong atlas.
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { HAZARD_LOOKS, STAND_INS } from '../../../src/app/runner/looks/hazards';
import { POWER_UP_LOOKS } from '../../../src/app/runner/looks/powerUps';
import { REGION_LOOKS, SET_PIECE_LOOKS } from '../../../src/app/runner/looks/regions';
import { ATLASES } from '../../../src/platform/art/generated';
import { STARTING_ATLASES } from '../../../src/scenes/runner/startingAtlases';
import { REGIONS, REGION_VERSIONS } from '../../../src/systems/catalog/regions';
import { HAZARD_KINDS, hazardFor, hazardRules } from '../../../src/systems/runner/content/hazards';
import { SHAPES } from '../../../src/systems/runner/content/shapes';

const clipsOf = (atlas) =>
  Object.keys(JSON.parse(readFileSync(`public/${ATLASES[atlas].clips}`, 'utf8')));

const loadedIn = (region?) =>
  [...STARTING_ATLASES, 'runRisk', ...(region ? [REGION_LOOKS[region].atlas] : [])].flatMap(
    clipsOf,
  );

test.each(HAZARD_KINDS)('the art of %s is loaded wherever it is met', (kind) => {
  const { clip, wreck } = HAZARD_LOOKS[kind];
  const { region, answer } = hazardRules(kind);
  expect(loadedIn(region)).toContain(clip);
  expect(STARTING_ATLASES.flatMap(clipsOf)).toContain(STAND_INS[answer]);
  if ('flung' in wreck) expect(loadedIn()).toContain(wreck.flung);
});

test.each(Object.entries(POWER_UP_LOOKS))(
  'the art of %s is fetched from the start',
  (_, { clip }) => {
    expect(loadedIn()).toContain(clip);
  },
);

test.each(REGIONS)(
  '%s has its ground, a low, a high and a tall hazard, and a set piece',
  (region) => {
    expect(clipsOf(REGION_LOOKS[region].atlas)).toContain(`run/${region}/road`);
    expect(clipsOf(REGION_LOOKS[region].fineAtlas)).toContain(`run/${region}/tree-fine`);
    const { since } = REGION_VERSIONS[region];
    expect([...'^=#'].filter((symbol) => !hazardFor(symbol, region, since))).toEqual([]);

    const setPieces = Object.entries(SET_PIECE_LOOKS).filter(
      ([shape]) => SHAPES[shape].region === region,
    );
    expect(setPieces).not.toEqual([]);
    for (const [, { pursuer }] of setPieces)
      if (pursuer) expect(loadedIn(region)).toContain(pursuer);
  },
);
