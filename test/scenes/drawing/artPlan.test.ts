import { afterEach, describe, expect, it } from 'vitest';
import { HERO_LOOKS } from '../../../src/app/tactics/looks/heroes';
import { ATLASES, type AtlasName } from '../../../src/platform/art/generated';
import { layOutPlan, PHONE_TEXTURE_BYTES, type ArtPlan } from '../../../src/scenes/drawing/artPlan';
import { bytesOf } from '../../../src/scenes/drawing/columnLayout';
import { PagePlaces } from '../../../src/scenes/drawing/PagePlaces';
import { planBattleArt, wantedBattleArt } from '../../../src/scenes/tactics/battleArt';
import { HERO_KINDS } from '../../../src/systems/catalog/heroes';
import { leastBy } from '../../../src/systems/core/lists';
import { MISSION_IDS } from '../../../src/systems/maps/missions';
import { createBattle } from '../../../src/systems/tactics/createBattle';
import { PLAIN_LOADOUT } from '../../../src/systems/tactics/loadout';
import { loadMission } from '../../../tools/sim/tacticsBots';

const PHONE = { longestSide: 8192, bytes: PHONE_TEXTURE_BYTES };

const OUTFITS = Object.values(HERO_LOOKS)
  .flatMap((looks) => Object.values(looks))
  .flatMap(({ atlases }) => atlases);

async function planOf(id, changes = {}): Promise<ArtPlan> {
  const mission = { ...(await loadMission(id)), ...changes };
  const plan = planBattleArt(mission, createBattle(mission, 'hard'));
  return { ...plan, opening: [...plan.opening, 'throwables'] };
}

/** A phone opens a battle with its units at 0.85, and under this they would look soft. */
function expectToFitAPhone(plan: ArtPlan, leastScale: number): void {
  const { textures, scale } = layOutPlan(plan, PHONE);
  expect(textures).toHaveLength(1);
  expect(bytesOf(textures)).toBeLessThanOrEqual(PHONE_TEXTURE_BYTES);
  expect(scale.unit).toBeGreaterThanOrEqual(leastScale);
}

describe('a battle’s art', () => {
  const copies: string[] = [];
  function copyOf(atlas: AtlasName): AtlasName {
    const name = `copy${copies.length}`;
    copies.push(name);
    ATLASES[name] = structuredClone(ATLASES[atlas]);
    return name as AtlasName;
  }
  afterEach(() => {
    for (const name of copies.splice(0)) Reflect.deleteProperty(ATLASES, name);
  });

  it.each(MISSION_IDS)('for %s fits a phone, and is whole on a desktop', async (id) => {
    const plan = await planOf(id);
    expectToFitAPhone(plan, 0.68);
    const desktop = layOutPlan(plan, { ...PHONE, bytes: Infinity });
    expect(desktop.scale).toEqual({ unit: 1, building: 1 });
    expect(desktop.textures).toHaveLength(1);
  });

  it('has the throwables that a hero who set out with none may dig up', async () => {
    const mission = await loadMission('last-light');
    expect(planBattleArt(mission, createBattle(mission, 'normal')).opening).toContain('throwables');
  });

  it('has each hero in the armour that it wears, and in no other', async () => {
    const mission = await loadMission('last-light');
    const battle = createBattle(mission, 'normal', {
      effects: [],
      loadouts: {
        knight: { ...PLAIN_LOADOUT, armour: 'plate' },
        ranger: { ...PLAIN_LOADOUT, armour: 'tunic' },
      },
    });
    for (const atlases of [
      planBattleArt(mission, battle).opening,
      wantedBattleArt(mission, battle),
    ]) {
      const worn = atlases.filter((atlas) => OUTFITS.includes(atlas));
      expect(worn.sort()).toEqual(['knightPlate', 'rangerTunic', 'warden']);
    }
  });

  it('fits a phone through endless nights', async () => {
    expectToFitAPhone(await planOf('last-light', { endlessSeed: 'long' }), 0.6);
  });

  it('fits a phone with three of the largest hero, and three more enemies beside the boss', async () => {
    const { opening, shifts = [] } = await planOf('last-light');
    const largest = leastBy(OUTFITS, (outfit) => -bytesOf(ATLASES[outfit].pages));
    const heroes = [largest, copyOf(largest), copyOf(largest)];
    const enemies = [copyOf('bloater'), copyOf('bloater'), copyOf('bloater')];
    const others = opening.filter((atlas) => !HERO_KINDS.some((kind) => kind === atlas));
    expectToFitAPhone(
      { opening: [...others, ...heroes], shifts: shifts.map((shift) => [...shift, ...enemies]) },
      0.6,
    );
  });
});

describe('places for pages', () => {
  function device({ longest = Infinity, memory = Infinity } = {}) {
    const alive = new Set<{ width: number; height: number }>();
    return {
      alive,
      longestSide: 8192,
      allocate({ width, height }) {
        const texture = { width, height };
        if (Math.max(width, height) > longest || bytesOf([...alive, texture]) > memory)
          return undefined;
        alive.add(texture);
        return texture as never;
      },
      free: (texture) => void alive.delete(texture),
    };
  }
  const placesOf = (places: PagePlaces, atlas: AtlasName) =>
    ATLASES[atlas].pages.map((page) => places.placeOf(page));

  it('fall back to smaller textures, with the art whole, when a large one is refused', async () => {
    const gpu = device({ longest: 4096 });
    const places = PagePlaces.allocate(gpu, await planOf('last-light'), Infinity);
    expect(gpu.alive.size).toBeGreaterThan(1);
    expect(placesOf(places, 'knight')).toMatchObject(
      ATLASES.knight.pages.map(({ width }) => ({ width })),
    );
    places.free();
    expect(gpu.alive.size).toBe(0);
  });

  it('fall back to smaller art when memory is short, and say so when even that is too much', async () => {
    const plan = await planOf('last-light');
    const places = PagePlaces.allocate(device({ memory: 95e6 }), plan, Infinity);
    expect(placesOf(places, 'knight')[0].width).toBeLessThan(1024);
    const tiny = device({ memory: 30e6 });
    expect(() => PagePlaces.allocate(tiny, plan, Infinity)).toThrow('not enough graphics memory');
    expect(tiny.alive.size).toBe(0);
  });

  it('keep within a phone’s budget when every kind survives to the last night', async () => {
    const gpu = device();
    const plan = await planOf('last-light');
    const places = PagePlaces.allocate(gpu, plan, PHONE_TEXTURE_BYTES);
    const all = plan.shifts.flat();
    places.makeRoom(all);
    expect(all.flatMap((atlas) => placesOf(places, atlas))).not.toContain(undefined);
    expect(bytesOf(gpu.alive)).toBeLessThanOrEqual(PHONE_TEXTURE_BYTES);
  });

  it('go from one shift to the next, and to a new texture for what was not foreseen', () => {
    const gpu = device();
    const plan: ArtPlan = { opening: ['fx'], shifts: [['brute'], ['climber']] };
    const places = PagePlaces.allocate(gpu, plan, Infinity);
    places.makeRoom(['brute']);
    expect(placesOf(places, 'brute')).not.toContain(undefined);
    places.makeRoom(['climber']);
    expect(placesOf(places, 'climber')).not.toContain(undefined);
    expect(placesOf(places, 'brute').map(Boolean)).toEqual(
      ATLASES.brute.pages.map(({ isLate }) => !isLate),
    );
    expect(gpu.alive.size).toBe(1);

    const all: AtlasName[] = ['brute', 'climber', 'knight'];
    places.makeRoom(all);
    expect(all.flatMap((atlas) => placesOf(places, atlas))).not.toContain(undefined);
    expect(gpu.alive.size).toBe(2);
  });
});
