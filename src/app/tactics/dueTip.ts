import { BASIC_ENEMY } from '../../systems/catalog/enemies';
import { leastBy } from '../../systems/core/lists';
import { nearestFirst, type Point } from '../../systems/core/point';
import { lastRoundOf } from '../../systems/tactics/aims';
import { manoeuvreAims } from '../../systems/tactics/autopilot/manoeuvreAims';
import type { Battle, Salvage } from '../../systems/tactics/battle';
import { priceRiseSoFar } from '../../systems/tactics/building/prices';
import { aimRefusal } from '../../systems/tactics/combat/heroActions';
import type { ActionKind } from '../../systems/tactics/content/actions';
import { structureOf, type BuildingKind } from '../../systems/tactics/content/buildings';
import { PATCH_KINDS, type PatchKind } from '../../systems/tactics/content/patches';
import { SALVAGE } from '../../systems/tactics/content/resources';
import type { Badge } from '../../systems/tactics/effects/badge';
import {
  actionStats,
  battleStats,
  fullHealthOf,
  heroStats,
} from '../../systems/tactics/effects/stats';
import { eliteOf } from '../../systems/tactics/elites';
import { findsOf } from '../../systems/tactics/finds';
import { barrelsOf, cellOf, hordeOf, standingHeroes } from '../../systems/tactics/lookup';
import { nextBoats } from '../../systems/tactics/phases/landing';
import { liftsOnlyAtNight } from '../../systems/tactics/salvage';
import { rangeBetween } from '../../systems/tactics/terrain/range';
import type { Enemy, Hero } from '../../systems/tactics/units';
import { isLastNight } from '../../systems/tactics/waves';
import { worthOfForecast } from './forecastWorth';
import { unreadyReason } from './heroOptions';
import { planAction, planAround, planLift, type Plan } from './nightPlans';
import { isBuriedFind, type Thing } from './things';

// Finds the first thing that matters just now and that the player has not been told.

/** What is taught with the hand on a part of the HUD, and with it on a cell. */
export type HudTopic = 'cost' | 'prices' | 'dawn';
export type CellTopic = 'boats' | 'noRoom' | 'regrowth' | 'tunnel' | 'barrel' | PatchKind;

/** Its id is stored in the profile. */
export type Tip = { readonly id: string } & (
  | { readonly about: 'enemy'; readonly thing: Enemy }
  | { readonly about: 'elite'; readonly thing: Enemy; readonly badge: Badge }
  | { readonly about: 'lift' | 'find'; readonly thing: Salvage }
  | { readonly about: 'ability'; readonly action: ActionKind; readonly plan: Plan }
  | { readonly about: 'blueprint'; readonly kind: BuildingKind }
  | { readonly about: 'hud'; readonly topic: HudTopic }
  | { readonly about: 'cell'; readonly topic: CellTopic; readonly at: Point }
);

export const abilityTipId = (action: ActionKind): string => `ability:${action}`;

export interface TipScene {
  readonly battle: Battle;
  readonly hero?: Hero;
  readonly isCostly: boolean;
  readonly isNew: (id: string) => boolean;
  readonly isInView: (thing: Thing) => boolean;
  readonly isCellInView: (cell: Point) => boolean;
}

/** How many of the nearest enemies an ability is tried on. */
const TARGET_TRIES = 3;
/** A barrel matters once an enemy is within this many cells of it. */
const BARREL_RANGE = 4;

function enemyTip({ battle, isNew, isInView }: TipScene): Tip | undefined {
  for (const thing of battle.enemies.filter(isInView)) {
    const badge = eliteOf(thing)?.badge;
    const [kindId, badgeId] = [`enemy:${thing.kind}`, `elite:${badge ?? ''}`];
    // The first mission's lesson introduces the basic enemy.
    if (thing.kind !== BASIC_ENEMY && isNew(kindId)) return { id: kindId, about: 'enemy', thing };
    if (badge && isNew(badgeId)) return { id: badgeId, about: 'elite', thing, badge };
  }
  return undefined;
}

function plansFor(battle: Battle, hero: Hero, action: ActionKind): Plan[] {
  const stats = actionStats(battle, hero, action);
  const { range, damage, heals } = stats;
  if (stats.manoeuvre && damage === 0) {
    const aims = manoeuvreAims(battle, hero, stats, () => 0).filter(
      ({ at }) => !aimRefusal(battle, hero, stats, at),
    );
    const aim = leastBy(aims, ({ promise }) => -promise);
    return aim ? [planAction(battle, hero, [], action, aim.at)] : [];
  }
  if (range === 0) return [planAround(battle, hero, [], action)];
  const patients = standingHeroes(battle).filter(
    (other) => other.health + heals <= fullHealthOf(battle, other),
  );
  return nearestFirst<Point>(damage > 0 ? battle.enemies : patients, hero)
    .slice(0, TARGET_TRIES)
    .map((at) => planAction(battle, hero, [], action, cellOf(at)));
}

/** An ability matters once it would do better than the plain attack, or a whole heal is needed, or it costs nothing. */
function abilityTip({ battle, isNew }: TipScene, hero: Hero): Tip | undefined {
  const { attack, abilities } = heroStats(battle, hero);
  const untaught = abilities.filter(
    (action) => isNew(abilityTipId(action)) && !unreadyReason(battle, hero, action),
  );
  if (untaught.length === 0) return undefined;
  const worthOf = (plan: Plan): number => worthOfForecast(battle, plan);
  const plain = Math.max(...plansFor(battle, hero, attack).map(worthOf));
  for (const action of untaught) {
    const plans = plansFor(battle, hero, action).filter(({ deed }) => deed === action);
    const plan = leastBy(plans, (each) => -worthOf(each));
    const { heals, free } = actionStats(battle, hero, action);
    if (plan && (heals > 0 || free || worthOf(plan) > plain))
      return { id: abilityTipId(action), about: 'ability', action, plan };
  }
  return undefined;
}

/** Lifting matters for a load that will not wait: a chest, or a bell. */
function liftTip({ battle, isNew, isInView }: TipScene, hero: Hero): Tip | undefined {
  const thing = battle.salvage.find(
    (salvage) =>
      isNew('lift') &&
      (SALVAGE[salvage.kind].fleeting || liftsOnlyAtNight(salvage)) &&
      isInView(salvage) &&
      !planLift(battle, hero, [], salvage).refusal,
  );
  return thing && { id: 'lift', about: 'lift', thing };
}

function findTip({ battle, isNew, isInView }: TipScene): Tip | undefined {
  const finds = isNew('find') ? findsOf(battle).filter(isBuriedFind) : [];
  const thing = finds.find(isInView) ?? finds[0];
  return thing && finds.length > 1 ? { id: 'find', about: 'find', thing } : undefined;
}

function hudTip({ isNew }: TipScene, topic: HudTopic, matters: boolean): Tip | undefined {
  return matters && isNew(topic) ? { id: topic, about: 'hud', topic } : undefined;
}

function cellTip(scene: TipScene, topic: CellTopic, cells: readonly Point[]): Tip | undefined {
  const at = scene.isNew(topic) ? cells.find(scene.isCellInView) : undefined;
  return at && { id: topic, about: 'cell', topic, at: cellOf(at) };
}

/** A weapon explains itself. What works by other means is pointed out when it can first be built. */
function blueprintTip({ battle, isNew }: TipScene): Tip | undefined {
  const kind = battle.buildable.find((each) => {
    const { throws, flame, spills } = structureOf(each);
    return (throws ?? flame ?? spills) && isNew(`blueprint:${each}`);
  });
  return kind && { id: `blueprint:${kind}`, about: 'blueprint', kind };
}

/** What lies on the ground, or under it. */
function groundTip(scene: TipScene): Tip | undefined {
  const { battle, hero } = scene;
  const patchTips = PATCH_KINDS.map((kind) =>
    cellTip(
      scene,
      kind,
      battle.patches.filter((patch) => patch.kind === kind),
    ),
  );
  const mounds = nextBoats(battle).flatMap(({ arrival, at }) => (arrival.at && at) ?? []);
  const barrels = barrelsOf(battle).filter((barrel) =>
    battle.enemies.some((enemy) => rangeBetween(enemy, barrel) <= BARREL_RANGE),
  );
  return (
    cellTip(scene, 'tunnel', mounds) ??
    patchTips.find((tip) => tip !== undefined) ??
    cellTip(scene, 'barrel', hero && !hero.spent.action ? barrels : [])
  );
}

function dayTip(scene: TipScene): Tip | undefined {
  const { battle } = scene;
  const hasRisen = battle.buildable.some((kind) => priceRiseSoFar(battle, kind) > 0);
  return (
    findTip(scene) ??
    blueprintTip(scene) ??
    hudTip(scene, 'prices', hasRisen) ??
    cellTip(scene, 'regrowth', battle.stumps)
  );
}

/** What comes of the horde next: its boats, and the elites that it gains by a lack of room or by dawn. */
function hordeTip(scene: TipScene): Tip | undefined {
  const { battle } = scene;
  const { promotes } = battleStats(battle);
  const berths = nextBoats(battle);
  const horde = hordeOf(battle);
  const isCrowdedOut = promotes && berths.some(({ at }) => !at);
  const isDawnNext = promotes && !isLastNight(battle) && battle.round === lastRoundOf(battle);
  return (
    cellTip(
      scene,
      'boats',
      berths.flatMap(({ arrival, at }) => (at && !arrival.at ? at : [])),
    ) ??
    cellTip(scene, 'noRoom', isCrowdedOut ? horde : []) ??
    hudTip(scene, 'dawn', isDawnNext && horde.length > 0)
  );
}

export function dueTip(scene: TipScene): Tip | undefined {
  const { battle, hero, isCostly } = scene;
  if (battle.phase === 'day') return dayTip(scene);
  return (
    hudTip(scene, 'cost', isCostly) ??
    enemyTip(scene) ??
    groundTip(scene) ??
    (hero && (liftTip(scene, hero) ?? abilityTip(scene, hero))) ??
    hordeTip(scene)
  );
}
