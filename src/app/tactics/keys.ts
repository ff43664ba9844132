import { actionsFor, type KeyPress } from '../../platform/input/keyBindings';
import { isPadCode } from '../../platform/input/PadReader';
import type { Point } from '../../systems/core/point';
import { CURSOR_ACTIONS, PAN_ACTIONS, TRAY_KEYS, type Actions } from '../controls/actions';
import { bindings } from '../controls/bindings';
import { cancelPending } from './cancelPending';
import type { CellCursor } from './CellCursor';
import type { Film } from './Film';
import type { Parts } from './parts';

type KeyParts = Parts<
  | 'controller'
  | 'camera'
  | 'selection'
  | 'selector'
  | 'orders'
  | 'dialogs'
  | 'gameSpeed'
  | 'buildMode'
  | 'turns'
  | 'prompts'
>;

type Action = Actions['tactics'];

const PAN_PIXELS_PER_TICK = 11;
const ZOOM_STEP = 1.25;

/** These act again for as long as their key is held. */
const REPEATING: readonly Action[] = [...CURSOR_ACTIONS, 'zoomIn', 'zoomOut'];
/** These give no order, so they work in a film too. */
const VIEW_AND_MENU: readonly Action[] = [
  ...PAN_ACTIONS,
  'turnLeft',
  'turnRight',
  'zoomIn',
  'zoomOut',
  'nextZoom',
  'back',
  'menu',
];

/** The pan that the held keys ask for this tick. */
export function keyboardPan(held: ReadonlySet<string>): Point {
  const push = (action: Action): number =>
    bindings.peek().tactics[action].some((code) => held.has(code)) ? PAN_PIXELS_PER_TICK : 0;
  return { x: push('panRight') - push('panLeft'), y: push('panDown') - push('panUp') };
}

function toggleMenu(parts: KeyParts): void {
  if (parts.dialogs.current) parts.dialogs.close();
  else parts.dialogs.open('menu');
}

function togglePause(parts: KeyParts): void {
  if (parts.controller.battle.phase === 'day' && !parts.dialogs.current)
    parts.gameSpeed.setPaused(!parts.gameSpeed.isPaused);
  else toggleMenu(parts);
}

/** Closes, else cancels, else deselects, else opens the menu. */
function backOut(parts: KeyParts): void {
  const { dialogs, selection, selector } = parts;
  if (dialogs.current) dialogs.close();
  else if (cancelPending(parts)) return;
  else if (selection.things.length > 0 || selection.cell) selector.select([]);
  else dialogs.open('menu');
}

type Handler = (parts: KeyParts, cursor: CellCursor, shift: boolean) => void;

const byDay =
  (handler: (parts: KeyParts) => void): Handler =>
  (parts) =>
    parts.controller.battle.phase === 'day' ? handler(parts) : parts.controller.refuse('dayOnly');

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
  firstHero: (parts) => parts.selector.selectHero(0),
  secondHero: (parts) => parts.selector.selectHero(1),
  thirdHero: (parts) => parts.selector.selectHero(2),
  nextHero: (parts) => parts.selector.selectNextHero(),
  draw: ({ orders }) => orders.setStance(true),
  sheathe: ({ orders }) => orders.setStance(false),
  attack: ({ orders }) => orders.useSlot('attack'),
  firstAbility: ({ orders }) => orders.useSlot(0),
  secondAbility: ({ orders }) => orders.useSlot(1),
  throw: ({ orders }) => orders.takeNextThrowable(),
  liftOrDrop: ({ orders }) => orders.liftOrDrop(),
  build: (parts) => parts.buildMode.toggleTray(),
  rotate: (parts) => parts.buildMode.rotateGhost(),
  upgrade: (parts) => parts.buildMode.offer('upgrade'),
  sell: (parts) => parts.buildMode.offer('sell'),
  workers: byDay((parts) => parts.dialogs.open('workers')),
  boons: (parts) => parts.prompts.showBoons(),
  tonight: byDay((parts) => parts.dialogs.open('tonight')),
  callNight: byDay((parts) => parts.turns.requestNight()),
  speed: byDay((parts) => parts.gameSpeed.cycle()),
  undo: (parts) => parts.turns.undo(),
  endTurn: (parts) => parts.turns.requestEndTurn(),
  pause: togglePause,
  menu: toggleMenu,
  back: backOut,
};

/** Settles which action is meant by a button that serves several. */
function isMeant({ controller, buildMode }: KeyParts, action: Action): boolean {
  const { battle } = controller;
  const { ghost } = buildMode;
  if (action === 'rotate') return ghost !== undefined;
  const isForNight = action === 'attack' || action === 'undo' || action === 'endTurn';
  return isForNight ? battle.phase !== 'day' : !(action === 'callNight' && ghost);
}

/** Says whether the key is one of the game's. */
export function pressKey(
  parts: KeyParts,
  cursor: CellCursor,
  { code, shift, repeat }: KeyPress,
): boolean {
  const blueprint = parts.buildMode.isTrayOpen
    ? parts.controller.battle.buildable[TRAY_KEYS.indexOf(code)]
    : undefined;
  if (blueprint && !parts.dialogs.current) {
    parts.buildMode.holdGhost(blueprint);
    return true;
  }
  const actions = actionsFor(bindings.peek().tactics, code);
  const action = actions.find((candidate) => isMeant(parts, candidate)) ?? actions[0];
  if (!action) return false;
  const closesMenu = parts.dialogs.current === 'menu' && (action === 'pause' || action === 'menu');
  if (parts.dialogs.current && action !== 'back' && !closesMenu) return false;
  if (action === 'attack' && isPadCode(code)) {
    if (!repeat) parts.orders.aimNextAction();
  } else if (!repeat || REPEATING.includes(action)) HANDLERS[action]?.(parts, cursor, shift);
  return true;
}

const FILM_ACTIONS: Partial<Record<Action, 'togglePause' | 'nextSpeed' | 'skipToNight'>> = {
  pause: 'togglePause',
  endTurn: 'togglePause',
  speed: 'nextSpeed',
  callNight: 'skipToNight',
};

/** A film has its own few keys, and those of the view and the menu. */
export function pressFilmKey(
  parts: KeyParts,
  cursor: CellCursor,
  film: Film,
  press: KeyPress,
): boolean {
  const actions = actionsFor(bindings.peek().tactics, press.code);
  const [control] = actions.flatMap((action) => FILM_ACTIONS[action] ?? []);
  if (control && !press.repeat) film[control]();
  const isView = actions.some((action) => VIEW_AND_MENU.includes(action));
  return control !== undefined || (isView && pressKey(parts, cursor, press));
}
