import type { SfxName } from '../../platform/audio/sfx';
import type { Cue } from '../../platform/audio/VoiceLimiter';
import type { Point } from '../../systems/core/point';
import { TICKS_PER_SECOND } from '../../systems/core/time';
import type { Battle } from '../../systems/tactics/battle';
import type { ActionKind } from '../../systems/tactics/content/actions';
import type { Missile } from '../../systems/tactics/content/buildings';
import { baseEnemyStats } from '../../systems/tactics/effects/stats';
import type { BattleEvent, HarmCause } from '../../systems/tactics/events';
import { byId } from '../../systems/tactics/lookup';
import type { Status } from '../../systems/tactics/effects/status';
import { lookUp, type Sound, type SoundTable } from './soundTable';

const ACTION_SOUNDS: Readonly<Record<ActionKind, Sound>> = {
  sword: 'swing',
  bash: 'heave',
  sweep: 'sweep',
  bow: 'bowDrawn',
  pin: 'bowDrawn',
  volley: 'bowDrawn',
  hammer: { effect: 'heave', semitones: -3 },
  mend: 'fade',
  quake: 'quake',
  repair: { effect: 'hammer', gain: 2 },
  firepot: 'lift',
  frostFlask: 'lift',
  tonic: 'lift',
};

/** As it leaves, and as it lands. */
const MISSILES: Readonly<Record<Missile, readonly [SfxName, SfxName?]>> = {
  arrow: ['arrow'],
  bolt: ['bolt'],
  boulder: ['boulder', 'wallHit'],
  spit: ['spit'],
  firepot: ['toss', 'flames'],
  frostFlask: ['toss', 'frost'],
  tonic: ['toss', 'fizz'],
};

/** What an enemy sounds like, harmed in each way. */
const HARMS: Readonly<Record<HarmCause, Sound>> = {
  hero: 'hit',
  weapon: 'hit',
  strike: 'hit',
  freeStrike: 'hit',
  burst: 'hit',
  trap: 'spikes',
  collision: 'wallHit',
  fall: { effect: 'hit', semitones: -5 },
  water: 'splash',
};

const STATUS_SOUNDS: Readonly<Record<Status, Sound>> = {
  pinned: 'pinned',
  stunned: 'dazed',
  frozen: 'frost',
};

const SOUNDS: SoundTable<BattleEvent, Battle> = {
  ordered: 'order',
  stanceChanged: ({ drawn }) => (drawn ? 'draw' : 'sheathe'),
  worked: ({ target }, { deposits }) => {
    const deposit = byId(deposits, target);
    return deposit ? (deposit.kind === 'tree' ? 'chop' : 'quarry') : 'hammer';
  },
  depleted: ({ deposit }) => (deposit.kind === 'tree' ? 'treeFell' : 'rockSplit'),
  stocked: ({ gems }) => (gems > 0 ? 'treasure' : 'stocked'),
  workerJoined: 'cheer',
  workerLeft: 'fade',
  sheltered: 'door',
  emerged: { effect: 'door', semitones: 4 },
  sitePlaced: 'sitePlaced',
  built: 'built',
  upgraded: 'upgraded',
  sold: 'sold',
  cancelled: 'undo',
  destroyed: 'collapse',
  lifted: ({ kind }) => (kind === 'bell' ? ['lift', 'bell'] : 'lift'),
  dropped: ({ kind }) => (kind === 'bell' ? ['drop', 'bell'] : 'drop'),
  shipped: 'peal',
  salvageFaded: 'fade',
  acted: ({ action }) => ACTION_SOUNDS[action],
  aimed: 'winch',
  shot: ({ missile, ticks }) => {
    const [leaving, landing] = MISSILES[missile];
    return landing ? [leaving, { effect: landing, delay: ticks / TICKS_PER_SECOND }] : leaving;
  },
  struck: ({ enemy }, { enemies }) => {
    const kind = byId(enemies, enemy)?.kind;
    return kind && baseEnemyStats(kind).strike === 'blast' ? 'blast' : 'claw';
  },
  burst: 'blast',
  harmed: ({ target, harm }, { heroes, buildings }) => {
    if (byId(heroes, target)) return 'heroHurt';
    if (byId(buildings, target)) return 'wallHit';
    if (harm.edges?.includes('ward')) return 'ward';
    return harm.edges?.includes('shield') ? 'blocked' : HARMS[harm.cause];
  },
  healed: 'heal',
  shoved: 'shove',
  statusApplied: ({ status }) => STATUS_SOUNDS[status],
  triggered: 'silent',
  charged: 'charge',

  raised: 'rise',
  landed: ({ enemy }) => (baseEnemyStats(enemy.kind).boss ? 'roar' : 'wade'),
  withdrew: { effect: 'wade', semitones: -3 },
  slain: ({ enemy, cause }) => {
    const { boss, rooted } = baseEnemyStats(enemy.kind);
    if (boss) return [{ effect: 'roar', semitones: -4 }, 'collapse'];
    if (rooted) return 'squelch';
    return cause === 'water' ? 'splash' : 'slain';
  },
  heroFell: 'heroFell',
  duskFell: 'dusk',
  turnBegan: 'yourTurn',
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
