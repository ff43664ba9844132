import { actionsFor, type KeyPress } from '../../platform/input/keyBindings';
import type { Point } from '../../systems/core/point';
import type { Actions } from '../controls/actions';
import { bindings } from '../controls/bindings';
import type { CellCursor } from './CellCursor';
import type { Table } from './Table';

type Action = Actions['tactics'];

const PAN_PIXELS_PER_TICK = 11;
const ZOOM_STEP = 1.25;

/** The pan that the held keys ask for this tick. */
export function keyboardPan(held: ReadonlySet<string>): Point {
  const push = (action: Action): number =>
    bindings.peek().tactics[action].some((code) => held.has(code)) ? PAN_PIXELS_PER_TICK : 0;
  return { x: push('panRight') - push('panLeft'), y: push('panDown') - push('panUp') };
}

function toggleMenu(table: Table): void {
  table.update({ dialog: table.dialog ? undefined : 'menu' });
}

function togglePause(table: Table): void {
  if (table.battle.phase === 'day' && !table.dialog) table.update({ isPaused: !table.isPaused });
  else toggleMenu(table);
}

type Handler = (table: Table, cursor: CellCursor, shift: boolean) => void;

const byDay =
  (handler: (table: Table) => void): Handler =>
  (table) =>
    table.battle.phase === 'day' ? handler(table) : table.conductor.refuse('dayOnly');

const HANDLERS: Partial<Record<Action, Handler>> = {
  cursorRight: (_, cursor) => cursor.step(0),
  cursorDown: (_, cursor) => cursor.step(1),
  cursorLeft: (_, cursor) => cursor.step(2),
  cursorUp: (_, cursor) => cursor.step(3),
  activate: (_, cursor, shift) => cursor.activate(shift),
  nextTarget: (_, cursor, shift) => cursor.jump(shift ? -1 : 1),
  turnLeft: ({ camera }) => camera.turn(-1),
  turnRight: ({ camera }) => camera.turn(1),
  zoomIn: ({ camera }) => camera.zoomBy(ZOOM_STEP),
  zoomOut: ({ camera }) => camera.zoomBy(1 / ZOOM_STEP),
  nextZoom: ({ camera }) => camera.zoomBy(camera.isNearest ? 0 : ZOOM_STEP * ZOOM_STEP),
  firstHero: (table) => table.selectHero(0),
  secondHero: (table) => table.selectHero(1),
  thirdHero: (table) => table.selectHero(2),
  nextHero: (table) => table.selectNextHero(),
  draw: ({ orders }) => orders.setStance(true),
  sheathe: ({ orders }) => orders.setStance(false),
  attack: ({ orders }) => orders.useSlot('attack'),
  firstAbility: ({ orders }) => orders.useSlot(0),
  secondAbility: ({ orders }) => orders.useSlot(1),
  throw: ({ orders }) => orders.takeNextThrowable(),
  liftOrDrop: ({ orders }) => orders.liftOrDrop(),
  build: (table) => table.toggleTray(),
  rotate: (table) => table.rotateGhost(),
  upgrade: (table) => table.offer('upgrade'),
  sell: (table) => table.offer('sell'),
  workers: byDay((table) => table.update({ dialog: 'workers' })),
  callNight: byDay((table) => table.offerNight()),
  speed: byDay((table) => table.changeSpeed()),
  undo: (table) => table.undo(),
  endTurn: (table) => table.requestEndTurn(),
  pause: togglePause,
  menu: toggleMenu,
  back: (table) => table.backOut(),
};

/** Settles which action is meant by a button that serves several. */
function isMeant({ battle, placing }: Table, action: Action): boolean {
  if (action === 'rotate') return placing !== undefined;
  const isForNight = action === 'attack' || action === 'undo' || action === 'endTurn';
  return isForNight ? battle.phase !== 'day' : !(action === 'callNight' && placing);
}

/** Says whether the key is one of the game's. */
export function pressKey(
  table: Table,
  cursor: CellCursor,
  { code, shift, repeat }: KeyPress,
): boolean {
  // While the tray is open, the digits choose from it.
  const blueprint = table.isTrayOpen
    ? table.battle.buildable[Number(code.replace('Digit', '')) - 1]
    : undefined;
  if (blueprint && !table.dialog) {
    table.holdGhost(blueprint);
    return true;
  }
  const actions = actionsFor(bindings.peek().tactics, code);
  const action = actions.find((candidate) => isMeant(table, candidate)) ?? actions[0];
  if (!action) return false;
  const closesMenu = table.dialog === 'menu' && (action === 'pause' || action === 'menu');
  if (table.dialog && action !== 'back' && !closesMenu) return false;
  if (!repeat || /^(cursor|zoom)/.test(action)) HANDLERS[action]?.(table, cursor, shift);
  return true;
}
