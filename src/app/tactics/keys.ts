import { actionsFor, type KeyPress } from '../../platform/input/keyBindings';
import type { Point } from '../../systems/core/point';
import type { Actions } from '../controls/actions';
import { bindings } from '../controls/bindings';
import { cancelPending } from './cancelPending';
import type { CellCursor } from './CellCursor';
import type { Parts } from './parts';

type KeyParts = Parts<
  | 'conductor'
  | 'camera'
  | 'selection'
  | 'selector'
  | 'orders'
  | 'dialogs'
  | 'gameSpeed'
  | 'buildMode'
  | 'turns'
>;

type Action = Actions['tactics'];

const PAN_PIXELS_PER_TICK = 11;
const ZOOM_STEP = 1.25;

/** The pan that the held keys ask for this tick. */
export function keyboardPan(held: ReadonlySet<string>): Point {
  const push = (action: Action): number =>
    bindings.peek().tactics[action].some((code) => held.has(code)) ? PAN_PIXELS_PER_TICK : 0;
  return { x: push('panRight') - push('panLeft'), y: push('panDown') - push('panUp') };
}

function toggleMenu(table: KeyParts): void {
  if (table.dialogs.current) table.dialogs.close();
  else table.dialogs.open('menu');
}

function togglePause(table: KeyParts): void {
  if (table.conductor.battle.phase === 'day' && !table.dialogs.current)
    table.gameSpeed.setPaused(!table.gameSpeed.isPaused);
  else toggleMenu(table);
}

/** Closes, else cancels, else deselects, else opens the menu. */
function backOut(table: KeyParts): void {
  const { dialogs, selection, selector } = table;
  if (dialogs.current) dialogs.close();
  else if (cancelPending(table)) return;
  else if (selection.things.length > 0 || selection.cell) selector.select([]);
  else dialogs.open('menu');
}

type Handler = (table: KeyParts, cursor: CellCursor, shift: boolean) => void;

const byDay =
  (handler: (table: KeyParts) => void): Handler =>
  (table) =>
    table.conductor.battle.phase === 'day' ? handler(table) : table.conductor.refuse('dayOnly');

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
  firstHero: (table) => table.selector.selectHero(0),
  secondHero: (table) => table.selector.selectHero(1),
  thirdHero: (table) => table.selector.selectHero(2),
  nextHero: (table) => table.selector.selectNextHero(),
  draw: ({ orders }) => orders.setStance(true),
  sheathe: ({ orders }) => orders.setStance(false),
  attack: ({ orders }) => orders.useSlot('attack'),
  firstAbility: ({ orders }) => orders.useSlot(0),
  secondAbility: ({ orders }) => orders.useSlot(1),
  throw: ({ orders }) => orders.takeNextThrowable(),
  liftOrDrop: ({ orders }) => orders.liftOrDrop(),
  build: (table) => table.buildMode.toggleTray(),
  rotate: (table) => table.buildMode.rotateGhost(),
  upgrade: (table) => table.buildMode.offer('upgrade'),
  sell: (table) => table.buildMode.offer('sell'),
  workers: byDay((table) => table.dialogs.open('workers')),
  callNight: byDay((table) => table.turns.requestNight()),
  speed: byDay((table) => table.gameSpeed.cycle()),
  undo: (table) => table.turns.undo(),
  endTurn: (table) => table.turns.requestEndTurn(),
  pause: togglePause,
  menu: toggleMenu,
  back: backOut,
};

/** Settles which action is meant by a button that serves several. */
function isMeant({ conductor, buildMode }: KeyParts, action: Action): boolean {
  const { battle } = conductor;
  const { placing } = buildMode;
  if (action === 'rotate') return placing !== undefined;
  const isForNight = action === 'attack' || action === 'undo' || action === 'endTurn';
  return isForNight ? battle.phase !== 'day' : !(action === 'callNight' && placing);
}

/** Says whether the key is one of the game's. */
export function pressKey(
  table: KeyParts,
  cursor: CellCursor,
  { code, shift, repeat }: KeyPress,
): boolean {
  // While the tray is open, the digits choose from it.
  const blueprint = table.buildMode.isTrayOpen
    ? table.conductor.battle.buildable[Number(code.replace('Digit', '')) - 1]
    : undefined;
  if (blueprint && !table.dialogs.current) {
    table.buildMode.holdGhost(blueprint);
    return true;
  }
  const actions = actionsFor(bindings.peek().tactics, code);
  const action = actions.find((candidate) => isMeant(table, candidate)) ?? actions[0];
  if (!action) return false;
  const closesMenu = table.dialogs.current === 'menu' && (action === 'pause' || action === 'menu');
  if (table.dialogs.current && action !== 'back' && !closesMenu) return false;
  if (!repeat || /^(cursor|zoom)/.test(action)) HANDLERS[action]?.(table, cursor, shift);
  return true;
}
