// The docs' tables of figures, made from the rules. `npm run docs:tables` writes them in.
import { almanac } from '../../src/locales/en/almanac';
import { sentences } from '../../src/locales/format';
import { say, TEXT } from '../../src/locales/text';
import { ENEMY_KINDS, type EnemyKind } from '../../src/systems/catalog/enemies';
import { FOUNDERS, HERO_KINDS } from '../../src/systems/catalog/heroes';
import { keysOf } from '../../src/systems/core/lists';
import { holding, NO_HOLDER, type Holder } from '../../src/systems/effects/held';
import { COMPANIES, COMPANY_IDS } from '../../src/systems/expedition/companies';
import { SIEGE_POINTS } from '../../src/systems/expedition/siege';
import { powerUpStats, runStats } from '../../src/systems/runner/effects/stats';
import { ACTION_KINDS, type ActionKind } from '../../src/systems/tactics/content/actions';
import {
  BUILDING_KINDS,
  isUpgradable,
  structureOf,
} from '../../src/systems/tactics/content/buildings';
import { DIFFICULTIES } from '../../src/systems/tactics/content/difficulties';
import { ARMOUR_KINDS } from '../../src/systems/tactics/content/effects/armours';
import { BOON_IDS, BOONS } from '../../src/systems/tactics/content/effects/boons';
import {
  FORT_UPGRADE_KINDS,
  fortUpgradeAmount,
} from '../../src/systems/tactics/content/effects/fortUpgrades';
import { PACES } from '../../src/systems/tactics/content/effects/paces';
import { RANK_RULES } from '../../src/systems/tactics/content/effects/ranks';
import { countersOf } from '../../src/systems/tactics/content/enemies';
import { THROWABLE_POUNDS } from '../../src/systems/tactics/content/throwables';
import { BADGE_KINDS } from '../../src/systems/tactics/effects/badge';
import {
  actionStats,
  baseEnemyStats,
  battleStats,
  buildingStats,
  heroStats,
  traitsOf,
} from '../../src/systems/tactics/effects/stats';
import type { BuildingStats } from '../../src/systems/tactics/effects/statTypes';
import { isThrowable, statsInArmour } from '../../src/systems/tactics/loadout';
import { loadLimits } from '../../src/systems/tactics/movement/load';
import { traitOf } from '../../src/ui/tactics/describeElite';
import { actionDetail, boonCrossing, boonDetail, thingDetail } from '../../src/ui/wording/almanac';
import { rankLine } from '../../src/ui/wording/progress';
import { upgradeWords } from '../../src/ui/wording/upgrades';

/** The first row is the heading. */
export type Rows = readonly (readonly (string | number)[])[];

const { things, actions } = almanac;
const LEVELS = [1, 2, 3];

/** Only the figures that it has, such as `damage 2, range 4`. */
function listed(figures: Record<string, number | undefined>): string {
  return Object.entries(figures)
    .flatMap(([name, value]) => (value ? `${name} ${value}` : []))
    .join(', ');
}

function figuresOf({
  health,
  weapon,
  trap,
  healing,
}: BuildingStats): Record<string, number | undefined> {
  return {
    health,
    damage: weapon?.damage ?? trap,
    splash: weapon?.edgeDamage,
    heals: healing?.amount,
    range: (weapon ?? healing)?.range,
    'least range': weapon?.leastRange,
  };
}

function buildings(): Rows {
  const priceOf = ({ cost }: BuildingStats): string => `${cost.wood}, ${cost.stone}`;
  return [
    ['building', 'cells', 'wood, stone', 'figures', 'does', 'upgrade'],
    ...BUILDING_KINDS.map((kind) => {
      const { size, vital } = structureOf(kind);
      const built = buildingStats(NO_HOLDER, { kind });
      const upgraded = buildingStats(NO_HOLDER, { kind, tier: 1 });
      const before = figuresOf(built);
      const changes = Object.entries(figuresOf(upgraded)).filter(
        ([name, value]) => value !== before[name],
      );
      return [
        things[kind].name,
        size.join('×'),
        vital ? 'given' : priceOf(built),
        listed(before),
        thingDetail(kind),
        isUpgradable(kind) ? `${priceOf(upgraded)}: ${listed(Object.fromEntries(changes))}` : '',
      ];
    }),
  ];
}

function actionRow(kind: ActionKind): string[] {
  const { damage, shove, heals, repairs, range, rest } = actionStats(NO_HOLDER, NO_HOLDER, kind);
  const figures = { damage, shove, heals, repairs, range: range > 1 ? range : 0, rests: rest };
  return [listed(figures), actionDetail(kind)];
}

function enemiesWhere(heading: string, suits: (kind: EnemyKind) => boolean): Rows {
  return [
    [heading, 'health', 'speed', 'damage', 'figures', 'does', 'traits'],
    ...ENEMY_KINDS.filter(suits).map((kind) => {
      const { health, speed, damage, siege, range, wardRange } = baseEnemyStats(kind);
      return [
        things[kind].name,
        health,
        speed,
        damage,
        listed({ range, 'against buildings': siege && damage + siege, 'warded within': wardRange }),
        thingDetail(kind),
        traitsOf(kind)
          .map(({ id }) => `\`${id}\``)
          .join(', '),
      ];
    }),
  ];
}

export const STAT_TABLES: Readonly<Record<string, () => Rows>> = {
  buildings,
  heroes: () => [
    ['hero', 'health', 'attack', 'abilities', 'spare abilities'],
    ...HERO_KINDS.map((kind) => {
      const { health, attack, abilities, spares } = heroStats(NO_HOLDER, { kind });
      return [
        things[kind].name,
        health,
        actions[attack].name,
        ...[abilities, spares].map((pair) => pair.map((each) => actions[each].name).join(', ')),
      ];
    }),
  ],
  actions: () => [
    ['action', 'figures', 'does'],
    ...ACTION_KINDS.filter((kind) => !isThrowable(kind)).map((kind) => [
      actions[kind].name,
      ...actionRow(kind),
    ]),
  ],
  enemies: () => enemiesWhere('enemy', (kind) => !baseEnemyStats(kind).boss),
  bosses: () => enemiesWhere('boss', (kind) => baseEnemyStats(kind).boss),
  difficulties: () => [
    ['difficulty', 'ranks off each elite', ...keysOf(PACES).map((pace) => `${pace}: waves, day`)],
    ...keysOf(DIFFICULTIES).map((difficulty) => [
      difficulty,

      DIFFICULTIES[difficulty].ranksOff,
      ...keysOf(PACES).map(
        (pace) =>
          `${DIFFICULTIES[difficulty].wavePercent[pace]}%, ${battleStats({ difficulty, effects: holding({ [pace]: 1 }) }).daySeconds} s`,
      ),
    ]),
  ],
  boons: () => [
    ['family', 'boon', 'does', 'needs'],
    ...BOON_IDS.map((boon) => {
      const { family, rare, needs } = BOONS[boon];
      const { name } = TEXT.boons[boon];
      return [
        TEXT.offer.families[family],
        rare ? `${name} (rare)` : name,
        sentences([boonDetail(boon), boonCrossing(boon)]),
        needs.join(', '),
      ];
    }),
  ],
  companies: () => [
    ['id', 'company', 'heroes', 'blueprints', 'boon', 'opens with'],
    ...COMPANY_IDS.map((id) => {
      const { heroes, blueprints, boon, opensAt } = COMPANIES[id];
      return [
        `\`${id}\``,
        TEXT.expedition.companies[id].name,
        ...[heroes, blueprints].map((kinds) => kinds.map((kind) => things[kind].name).join(', ')),
        TEXT.boons[boon].name,
        opensAt ? say(TEXT.expedition.opensWith[opensAt.deed], { count: opensAt.count }) : '',
      ];
    }),
  ],
  ranks: () => [['rank', 'adds'], ...RANK_RULES.map((rule, index) => [index + 1, rankLine(rule)])],
  siegePoints: () => [
    ['for', 'points each'],
    ...keysOf(SIEGE_POINTS).map((part) => [TEXT.siege.parts[part], SIEGE_POINTS[part]]),
  ],
  badges: () => [
    ['badge', 'does'],
    ...BADGE_KINDS.map((badge) => [TEXT.elites.names[badge], traitOf(badge)]),
  ],
  counters: () => [
    ['enemy', 'is best answered by'],
    ...ENEMY_KINDS.map((kind) => [
      things[kind].name,
      countersOf(kind)
        .map((building) => things[building].name)
        .join(', '),
    ]),
  ],
  loads: () => [
    ['hero', 'light', 'medium', 'heavy'],
    ...HERO_KINDS.map((kind) => [
      things[kind].name,
      ...loadLimits(heroStats(NO_HOLDER, { kind }).strength).map((pounds) => `${pounds} lb`),
    ]),
  ],
  armours: () => [
    ['hero', ...ARMOUR_KINDS],
    ...FOUNDERS.map((kind) => [
      things[kind].name,
      ...ARMOUR_KINDS.map((armour) => statsInArmour(kind, armour)).map(
        ({ health, wornPounds }) => `${health} health, ${wornPounds} lb`,
      ),
    ]),
  ],
  throwables: () => [
    ['throwable', 'weight', 'figures', 'does'],
    ...keysOf(THROWABLE_POUNDS).map((kind) => [
      actions[kind].name,
      `${THROWABLE_POUNDS[kind]} lb`,
      ...actionRow(kind),
    ]),
  ],
  fortUpgrades: () => [
    ['upgrade', 'at level 1', ...LEVELS.slice(1)],
    ...FORT_UPGRADE_KINDS.map((kind) => {
      const { name, detail } = upgradeWords({ shelf: 'fort', name: kind }, 1);
      return [name, detail, ...LEVELS.slice(1).map((level) => fortUpgradeAmount(kind, level))];
    }),
  ],
  roadUpgrades: () => {
    const row = (
      name: string,
      sets: string,
      id: string,
      read: (holder: Holder) => number,
    ): Rows[number] => [
      name,
      sets,
      ...[0, ...LEVELS].map((level) => read({ effects: holding({ [id]: level }) })),
    ];
    return [
      ['upgrade', 'sets', 'level 0', ...LEVELS],
      ...(['magnet', 'shield', 'double'] as const).map((kind) =>
        row(
          TEXT.powerUps[kind].name,
          'its seconds',
          `${kind}Time`,
          (holder) => powerUpStats(holder, kind).seconds,
        ),
      ),
      row(
        'Flair',
        'seconds in which the multiplier loses a step',
        'flair',
        (holder) => runStats(holder).fadeSeconds,
      ),
    ];
  },
};
