// The figures in force. Only this file reads the tables of enemies, heroes, buildings and actions.
import { ENEMY_KINDS, type EnemyKind } from '../../catalog/enemies';
import type { HeroKind } from '../../catalog/heroes';
import { cacheStats } from '../../effects/cacheStats';
import { holding, NO_EFFECTS, type HeldEffects, type Holder } from '../../effects/held';
import { modified } from '../../effects/modifiers';
import type { Battle } from '../battle';
import { ACTIONS, type ActionKind } from '../content/actions';
import { BUILDINGS, type BuildingKind, type BuildingTier } from '../content/buildings';
import { DIFFICULTIES, type Difficulty } from '../content/difficulties';
import { BATTLE_EFFECTS } from '../content/effects/index';
import type { Trait } from '../content/effects/traits';
import { ENEMIES } from '../content/enemies';
import { HEROES } from '../content/heroes';
import type { Hero } from '../units';
import { isBuilding, type Victim } from '../victim';
import type {
  ActionStats,
  BattleStats,
  BuildingFigures,
  BuildingStats,
  EnemyStats,
  HeroStats,
} from './statTypes';

/** A battle, or `NO_HOLDER` for the figures that hold before any boon or upgrade. */
type Scope = Readonly<Holder>;
/** Something on the board, or just its kind. */
type OfKind<Kind> = Partial<Scope> & { readonly kind: Kind };

const PLAIN_ENEMY: EnemyStats = {
  health: 0,
  speed: 0,
  damage: 0,
  lure: 0,
  siege: 0,
  strike: 'cell',
  range: 0,
  moves: true,
  strikes: true,
  drowns: true,
  climbs: false,
  flies: false,
  burrows: false,
  drumRange: 0,
  shieldArc: 0,
  wardRange: 0,
  rallyRange: 0,
  rooted: false,
  boss: false,
};
const PLAIN_ACTION = {
  damage: 0,
  shove: 0,
  force: 'away',
  manoeuvre: null,
  free: false,
  heals: 0,
  repairs: 0,
  rest: 0,
  lobbed: false,
  missile: null,
  applies: null,
  leaves: null,
} as const;
const PLAIN_BATTLE = {
  extraStock: 0,
  workBonus: 0,
  dawnHealing: 4,
  packSize: 3,
  priceRise: 0,
  hasFinds: false,
  regrows: false,
  roundsToDawn: 6,
  mostAshore: Infinity,
  mostFronts: Infinity,
  promotes: false,
  winsSpoils: false,
  marchIsFree: false,
  mendsKeep: true,
  boonsCarryOn: false,
  digsOut: false,
  offerSize: 3,
  raidPercent: 100,
  stockPercent: 100,
  roadLead: 0,
};

const TRAITS_BY_KIND = new Map(
  ENEMY_KINDS.map((kind) => [kind, holding(ENEMIES[kind].traits ?? {})]),
);

/** The effects that come with a kind, and so are not kept in state. */
export function traitsOf(kind: EnemyKind): HeldEffects {
  return TRAITS_BY_KIND.get(kind) ?? NO_EFFECTS;
}

/** For descriptions. */
export function traitStacks(kind: EnemyKind, trait: Trait): number {
  return ENEMIES[kind].traits?.[trait] ?? 0;
}

const ofEnemy = cacheStats((kind: EnemyKind, effects) => {
  const { health, speed, damage, lure } = ENEMIES[kind];
  const base = { ...PLAIN_ENEMY, health, speed, damage, lure };
  return modified(base, { of: 'enemy', kind }, [...traitsOf(kind), ...effects], BATTLE_EFFECTS);
});

const ofHero = cacheStats((kind: HeroKind, effects) =>
  modified({ ...HEROES[kind], extraSpeed: 0 }, { of: 'hero', kind }, effects, BATTLE_EFFECTS),
);

const ofAction = cacheStats((kind: ActionKind, effects) =>
  modified<ActionStats>(
    { ...PLAIN_ACTION, ...ACTIONS[kind] },
    { of: 'action', kind },
    effects,
    BATTLE_EFFECTS,
  ),
);

const ofBattle = cacheStats((kind: Difficulty, effects) => {
  const base = { ...PLAIN_BATTLE, daySeconds: DIFFICULTIES[kind].daySeconds };
  return modified(base, { of: 'battle', kind }, effects, BATTLE_EFFECTS);
});

function tierStats(kind: BuildingKind, tier: BuildingTier, effects: HeldEffects): BuildingStats {
  const { trap, healing, workers = 0 } = BUILDINGS[kind];
  const { cost, weapon } = tier;
  const base: BuildingFigures = {
    woodCost: cost.wood,
    stoneCost: cost.stone,
    seconds: tier.seconds,
    health: tier.health,
    workers,
    damage: weapon?.damage ?? trap ?? 0,
    edgeDamage: weapon?.edgeDamage ?? 0,
    range: (weapon ?? healing)?.range ?? 0,
    healing: healing?.amount ?? 0,
    missile: null,
    fires: true,
  };
  const figures = modified(base, { of: 'building', kind }, effects, BATTLE_EFFECTS);
  const { damage, range, missile } = figures;
  return {
    cost: { wood: figures.woodCost, stone: figures.stoneCost },
    seconds: figures.seconds,
    health: figures.health,
    workers: figures.workers,
    fires: figures.fires,
    weapon: weapon
      ? { ...weapon, damage, range, edgeDamage: weapon.edgeDamage && figures.edgeDamage }
      : missile
        ? { aim: 'single', missile, damage, range }
        : undefined,
    trap: trap && damage,
    healing: healing && { range, amount: figures.healing },
  };
}

const ofBuilding = cacheStats((kind: BuildingKind, effects) => {
  const [first, second = first] = BUILDINGS[kind].tiers;
  return [tierStats(kind, first, effects), tierStats(kind, second, effects)] as const;
});

export function enemyStats(scope: Scope, enemy: OfKind<EnemyKind>): EnemyStats {
  return ofEnemy(enemy.kind, scope.effects, enemy.effects);
}

export function heroStats(
  scope: Scope,
  hero: OfKind<HeroKind> & Pick<Hero, 'abilities'>,
): HeroStats {
  const stats = ofHero(hero.kind, scope.effects, hero.effects);
  return hero.abilities ? { ...stats, abilities: hero.abilities } : stats;
}

/** As that hero would do it. */
export function actionStats(scope: Scope, hero: Scope, action: ActionKind): ActionStats {
  return ofAction(action, scope.effects, hero.effects);
}

/** A hero's plain attack. */
export function attackStats(scope: Scope, hero: Hero): ActionStats {
  return actionStats(scope, hero, heroStats(scope, hero).attack);
}

/** As first built, unless a tier is given. */
export function buildingStats(
  scope: Scope,
  building: OfKind<BuildingKind> & { readonly tier?: 0 | 1 },
): BuildingStats {
  return ofBuilding(building.kind, scope.effects, building.effects)[building.tier ?? 0];
}

export function battleStats({
  difficulty,
  effects,
}: Pick<Battle, 'difficulty' | 'effects'>): BattleStats {
  return ofBattle(difficulty, effects);
}

/** For where there is no battle: a map's checks, the dealing of waves, the field guide. */
export function baseEnemyStats(kind: EnemyKind): EnemyStats {
  return ofEnemy(kind, NO_EFFECTS);
}

export function fullHealthOf(scope: Scope, victim: Victim): number {
  if (isBuilding(victim)) return buildingStats(scope, victim).health;
  return (victim.role === 'hero' ? heroStats(scope, victim) : enemyStats(scope, victim)).health;
}
