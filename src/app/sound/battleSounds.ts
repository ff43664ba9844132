import type { Cue } from '../../platform/audio/VoiceLimiter';
import { headingTo, offsetBy, stepAlong } from '../../systems/core/compass';
import type { Point } from '../../systems/core/point';
import { TICKS_PER_SECOND } from '../../systems/core/time';
import type { Battle } from '../../systems/tactics/battle';
import { isBoardKill } from '../../systems/tactics/combat/isBoardKill';
import { BOONS } from '../../systems/tactics/content/effects/boons';
import type { BoonDef } from '../../systems/tactics/content/effects/boons/boon';
import type { PatchKind } from '../../systems/tactics/content/patches';
import type { HarmCause } from '../../systems/tactics/effects/harmTypes';
import type { BattleEvent } from '../../systems/tactics/events';
import { patchAt } from '../../systems/tactics/ground/patches';
import { byId } from '../../systems/tactics/lookup';
import { secondsToLand } from '../tactics/boardKills';
import { ACTION_LOOKS, MISSILE_LOOKS } from '../tactics/looks/actions';
import { BUILDING_LOOKS } from '../tactics/looks/buildings';
import { ENEMY_LOOKS } from '../tactics/looks/enemies';
import { DEPOSIT_LOOKS, SALVAGE_LOOKS } from '../tactics/looks/props';
import { STATUS_LOOKS } from '../tactics/looks/statuses';
import { lookUp, type Sound, type SoundTable } from './soundTable';

/** What an enemy sounds like, harmed in each way. */
const HARMS: Readonly<Record<HarmCause, Sound>> = {
  hero: 'hit',
  weapon: 'hit',
  strike: 'hit',
  freeStrike: 'hit',
  burst: 'hit',
  trap: 'spikes',
  collision: 'wallHit',
  fall: { sfx: 'hit', semitones: -5 },
  water: 'splash',
  fire: 'scorch',
};

const PATCHES: Readonly<Record<PatchKind, Sound>> = {
  oiled: 'slick',
  burning: 'ignite',
  iced: 'glaze',
};

const BOONS_BY_ID: Readonly<Partial<Record<string, BoonDef>>> = BOONS;

/** Steps of the night's scale, so that a chain of boons makes a tune. */
const FAMILY_PITCHES: Readonly<Record<BoonDef['family'], number>> = {
  force: -5,
  works: -2,
  company: 0,
  fire: 3,
  frost: 7,
  road: 5,
};

/** Whether a straight shove comes onto ice anywhere. */
function crossesIce(battle: Battle, from: Point, to: Point): boolean {
  const step = stepAlong(headingTo(from, to));
  const length = Math.max(Math.abs(to.x - from.x), Math.abs(to.y - from.y));
  for (let cells = 1; cells <= length; cells++)
    if (patchAt(battle, offsetBy(from, step, cells))?.kind === 'iced') return true;
  return false;
}

const SOUNDS: SoundTable<BattleEvent, Battle> = {
  ordered: 'order',
  stanceChanged: ({ drawn }) => (drawn ? 'draw' : 'sheathe'),
  worked: ({ target }, { deposits }) => {
    const deposit = byId(deposits, target);
    return deposit ? DEPOSIT_LOOKS[deposit.kind].worked.sound : 'hammer';
  },
  depleted: ({ deposit }) => DEPOSIT_LOOKS[deposit.kind].depleted.sound,
  stocked: ({ gems }) => (gems > 0 ? 'treasure' : 'stocked'),
  workerJoined: 'cheer',
  workerLeft: 'fade',
  sheltered: 'door',
  emerged: { sfx: 'door', semitones: 4 },
  sitePlaced: 'sitePlaced',
  built: 'built',
  upgraded: 'upgraded',
  sold: 'sold',
  cancelled: 'undo',
  destroyed: ({ building }) => BUILDING_LOOKS[building.kind].sounds?.breaks ?? 'collapse',
  lifted: ({ kind }) => ['lift', SALVAGE_LOOKS[kind].sound],
  dropped: ({ kind }) => ['drop', SALVAGE_LOOKS[kind].sound],
  shipped: 'peal',
  salvageFaded: 'fade',
  acted: ({ action }) => ACTION_LOOKS[action].sound,
  aimed: ({ building }, { buildings }) => {
    const kind = byId(buildings, building)?.kind;
    return (kind && BUILDING_LOOKS[kind].sounds?.works) ?? 'winch';
  },
  shot: ({ missile, ticks }) => {
    const { leaves, lands } = MISSILE_LOOKS[missile];
    return lands ? [leaves, { sfx: lands, delay: ticks / TICKS_PER_SECOND }] : leaves;
  },
  struck: ({ enemy }, { enemies }) => {
    const kind = byId(enemies, enemy)?.kind;
    return kind ? ENEMY_LOOKS[kind].sounds.strikes : 'claw';
  },
  burst: 'blast',
  burrowed: 'burrow',
  surfaced: 'unearth',
  rolled: 'roll',
  groundChanged: ({ kind }) => (kind ? PATCHES[kind] : 'silent'),
  boonTaken: ({ isWager }) => (isWager ? 'wager' : 'boonTaken'),
  harmed: ({ target, harm }, { heroes, buildings }) => {
    if (byId(heroes, target)) return 'heroHurt';
    if (byId(buildings, target)) return 'wallHit';
    if (harm.edges?.includes('ward')) return 'ward';
    if (harm.edges?.includes('armour')) return [HARMS[harm.cause], { sfx: 'blocked', gain: 0.6 }];
    return harm.edges?.includes('shield') ? 'blocked' : HARMS[harm.cause];
  },
  healed: 'heal',
  shoved: ({ from, to }, battle) => (crossesIce(battle, from, to) ? ['shove', 'slide'] : 'shove'),
  statusApplied: ({ status }) => STATUS_LOOKS[status].sound,
  triggered: ({ effect }) => {
    const family = BOONS_BY_ID[effect]?.family;
    return family ? { sfx: 'boonActs', semitones: FAMILY_PITCHES[family] } : 'silent';
  },
  charged: 'charge',
  leapt: 'jump',
  groundShifted: ({ by }) => (by > 0 ? 'groundRise' : 'groundSink'),

  raised: 'rise',
  promoted: 'promoted',
  regrew: 'sprout',
  dug: 'dig',
  landed: ({ enemy }) => ENEMY_LOOKS[enemy.kind].sounds.lands,
  withdrew: { sfx: 'wade', semitones: -3 },
  slain: (event) => {
    const { enemy, cause } = event;
    const death = cause === 'water' ? ['splash' as const] : ENEMY_LOOKS[enemy.kind].sounds.dies;
    const sting = { sfx: 'boardKill', delay: secondsToLand(enemy) } as const;
    return isBoardKill(event) ? [...death, sting] : [...death];
  },
  heroFell: 'heroFell',
  duskFell: 'dusk',
  turnBegan: (_, { enemies }) => [
    'yourTurn',
    ...new Set(enemies.flatMap(({ kind }) => ENEMY_LOOKS[kind].sounds.lingers ?? [])),
  ],
  dawnBroke: 'dawn',
  // The music plays a sting for these.
  won: 'silent',
  lost: 'silent',
};

/** Where an event happens, or nothing for news of the whole island. */
export function sourceOf(event: BattleEvent): Point | undefined {
  if ('at' in event) return event.at;
  if ('from' in event) return event.from;
  if ('deposit' in event) return event.deposit;
  if ('cells' in event) return event.cells[0];
  if ('building' in event && typeof event.building === 'object') return event.building;
  return 'enemy' in event && typeof event.enemy === 'object' ? event.enemy : undefined;
}

export function battleCues(event: BattleEvent, battle: Battle): Cue[] {
  return lookUp(SOUNDS, event, battle);
}
