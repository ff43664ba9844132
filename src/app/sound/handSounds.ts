// The sounds of what the rules never hear of: selecting, aiming, the ghost, refusals and undo.
import { ticksIn } from '../../systems/core/time';
import type { Battle } from '../../systems/tactics/battle';
import type { ShownRefusal } from '../tactics/BattleController';
import type { Parts } from '../tactics/parts';
import type { Sound } from './soundTable';

const DUSK_WARNING_TICKS = ticksIn(10);

/** What is in hand at one moment. */
interface Hand {
  /** An undo puts another in its place. */
  readonly battle: Battle;
  readonly refusal?: ShownRefusal;
  readonly selected: string;
  readonly ghost?: { readonly kind: string; readonly cell: string; readonly facing: number };
  readonly aim: string;
  readonly view: number;
  readonly controls: string;
  readonly isHordesTurn: boolean;
  readonly isDuskNear: boolean;
}

export function handOf(
  parts: Parts<'controller' | 'camera' | 'selection' | 'orders' | 'gameSpeed' | 'buildMode'>,
): Hand {
  const { controller, selection, orders } = parts;
  const { battle } = controller;
  const { ghost } = parts.buildMode;
  return {
    battle,
    refusal: controller.refusal,
    selected: [...selection.things.map(({ id }) => id), selection.cell?.x, selection.cell?.y]
      .filter((part) => part !== undefined)
      .join(),
    ghost: ghost && {
      kind: ghost.kind,
      cell: `${ghost.at.x},${ghost.at.y}`,
      facing: ghost.facing,
    },
    aim: `${orders.aiming ?? ''} ${orders.queued.length}`,
    view: parts.camera.projection.turn,
    controls: [
      parts.buildMode.isTrayOpen,
      parts.gameSpeed.isPaused,
      parts.gameSpeed.daySpeed,
    ].join(),
    isDuskNear: battle.phase === 'day' && battle.daylightTicks <= DUSK_WARNING_TICKS,
    isHordesTurn: battle.phase === 'night' && !controller.takesOrders && !controller.canUndo,
  };
}

/** One sound for a change: that of the part of it that matters most. */
export function soundOfChange(before: Hand, now: Hand): Sound {
  if (now.battle !== before.battle) return 'undo';
  if (now.isDuskNear && !before.isDuskNear) return 'duskNears';
  if (now.ghost) {
    if (now.ghost.kind !== before.ghost?.kind) return 'ghostHeld';
    if (now.ghost.facing !== before.ghost.facing) return 'ghostTurned';
    // A ghost is refused on every bad cell that it crosses, which is no mistake yet.
    if (now.ghost.cell !== before.ghost.cell) return now.refusal ? 'ghostBlocked' : 'ghostMoved';
  }
  if (now.refusal && now.refusal !== before.refusal) return 'refuse';
  if (now.isHordesTurn && !before.isHordesTurn) return 'theirTurn';
  if (now.view !== before.view) return 'turnView';
  if (now.selected !== before.selected) return now.selected ? 'select' : 'deselect';
  if (before.ghost && !now.ghost) return 'deselect';
  if (now.aim !== before.aim) return 'aim';
  // A key does what a button does. After a button, this comes too soon to be played twice.
  return now.controls === before.controls ? 'silent' : 'press';
}
