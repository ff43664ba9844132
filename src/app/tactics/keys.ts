import { actionFor, type KeyBindings, type KeyPress } from '../../platform/input/keyBindings';
import { offsetBy, stepAcross, turnSide } from '../../systems/core/compass';
import type { Point } from '../../systems/core/point';
import { cellOf, keepOf } from '../../systems/tactics/lookup';
import { contains } from '../../systems/tactics/terrain/board';
import type { BoardPointer } from './BoardPointer';
import { thingOn } from './picking';
import type { Table } from './Table';

const KEYS = {
  panUp: ['KeyW'],
  panLeft: ['KeyA'],
  panDown: ['KeyS'],
  panRight: ['KeyD'],
  cursorUp: ['ArrowUp'],
  cursorLeft: ['ArrowLeft'],
  cursorDown: ['ArrowDown'],
  cursorRight: ['ArrowRight'],
  activate: ['Enter', 'NumpadEnter'],
  turnLeft: ['KeyQ'],
  turnRight: ['KeyE'],
  firstHero: ['Digit1', 'Numpad1'],
  secondHero: ['Digit2', 'Numpad2'],
  thirdHero: ['Digit3', 'Numpad3'],
  draw: ['KeyJ'],
  attack: ['KeyK'],
  sheathe: ['KeyL'],
  firstAbility: ['KeyF'],
  secondAbility: ['KeyG'],
  throw: ['KeyT'],
  liftOrDrop: ['KeyC'],
  build: ['KeyB'],
  rotate: ['KeyR'],
  undo: ['KeyZ'],
  endTurn: ['Space'],
  pause: ['KeyP'],
  back: ['Escape'],
} as const satisfies KeyBindings<string>;

type Action = keyof typeof KEYS;

const PAN_PIXELS_PER_TICK = 11;

/** The pan that the held keys ask for this tick. */
export function keyboardPan(held: ReadonlySet<string>): Point {
  const push = (action: Action): number =>
    KEYS[action].some((code) => held.has(code)) ? PAN_PIXELS_PER_TICK : 0;
  return { x: push('panRight') - push('panLeft'), y: push('panDown') - push('panUp') };
}

/** Arrows run along the grid: right is down-right on the screen, and the others follow round. */
function moveCursor(table: Table, pointer: BoardPointer, screenSide: number): void {
  const { battle, camera } = table;
  const from =
    table.placing?.at ?? table.pointed?.cell ?? table.selection.things[0] ?? keepOf(battle);
  if (!from) return;
  const next = offsetBy(from, stepAcross(turnSide(screenSide, -camera.projection.turn)));
  const cell = contains(battle.board, next) ? next : cellOf(from);
  pointer.pointByKeys(cell);
  camera.reveal([cell]);
}

function activateCursor(table: Table, pointer: BoardPointer, shift: boolean): void {
  const cell = table.placing?.at ?? table.pointed?.cell;
  if (table.orders.plan && !shift) table.orders.commit();
  else if (cell) pointer.activate({ cell, thing: thingOn(table.battle, cell) }, shift);
}

function togglePause(table: Table): void {
  if (table.dialog === 'menu') table.update({ dialog: undefined });
  else if (table.battle.phase === 'day') table.update({ isPaused: !table.isPaused });
  else table.update({ dialog: 'menu' });
}

type Handler = (table: Table, pointer: BoardPointer, shift: boolean) => void;

const HANDLERS: Partial<Record<Action, Handler>> = {
  cursorRight: (table, pointer) => moveCursor(table, pointer, 0),
  cursorDown: (table, pointer) => moveCursor(table, pointer, 1),
  cursorLeft: (table, pointer) => moveCursor(table, pointer, 2),
  cursorUp: (table, pointer) => moveCursor(table, pointer, 3),
  activate: activateCursor,
  turnLeft: ({ camera }) => camera.turn(-1),
  turnRight: ({ camera }) => camera.turn(1),
  firstHero: (table) => table.selectHero(0),
  secondHero: (table) => table.selectHero(1),
  thirdHero: (table) => table.selectHero(2),
  draw: ({ orders }) => orders.setStance(true),
  sheathe: ({ orders }) => orders.setStance(false),
  attack: ({ orders }) => orders.useSlot('attack'),
  firstAbility: ({ orders }) => orders.useSlot(0),
  secondAbility: ({ orders }) => orders.useSlot(1),
  throw: ({ orders }) => orders.takeNextThrowable(),
  liftOrDrop: ({ orders }) => orders.liftOrDrop(),
  build: (table) => table.toggleTray(),
  rotate: ({ placing }) => placing?.rotate(),
  undo: (table) => table.undo(),
  endTurn: (table) => table.requestEndTurn(),
  pause: togglePause,
  back: (table) => table.backOut(),
};

/** Says whether the key is one of the game's. */
export function pressKey(
  table: Table,
  pointer: BoardPointer,
  { code, shift, repeat }: KeyPress,
): boolean {
  // While the tray is open, the digits choose from it.
  const blueprint = table.isTrayOpen
    ? table.battle.buildable[Number(code.replace('Digit', '')) - 1]
    : undefined;
  if (blueprint) {
    table.holdGhost(blueprint);
    return true;
  }
  const action = actionFor(KEYS, code);
  if (!action) return false;
  if (table.dialog && action !== 'back' && !(action === 'pause' && table.dialog === 'menu'))
    return false;
  if (!repeat || action.startsWith('cursor')) HANDLERS[action]?.(table, pointer, shift);
  return true;
}
