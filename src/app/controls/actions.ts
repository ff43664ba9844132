import type { KeyBindings } from '../../platform/input/keyBindings';

const RUNNER = {
  left: ['ArrowLeft', 'KeyA', 'PadLeft'],
  right: ['ArrowRight', 'KeyD', 'PadRight'],
  jump: ['ArrowUp', 'KeyW', 'Space', 'PadA', 'PadUp'],
  slide: ['ArrowDown', 'KeyS', 'PadB', 'PadDown'],
  strike: ['KeyK', 'Enter', 'PadX', 'PadRB', 'PadRT'],
  pause: ['KeyP', 'Escape', 'PadStart'],
} satisfies KeyBindings<string>;

/** A pad has too few buttons for one each, so some serve actions that never apply together. */
const TACTICS = {
  cursorUp: ['ArrowUp', 'PadUp'],
  cursorDown: ['ArrowDown', 'PadDown'],
  cursorLeft: ['ArrowLeft', 'PadLeft'],
  cursorRight: ['ArrowRight', 'PadRight'],
  activate: ['Enter', 'PadA'],
  nextTarget: ['KeyX', 'PadLB'],
  firstHero: ['Digit1'],
  secondHero: ['Digit2'],
  thirdHero: ['Digit3'],
  nextHero: ['PadRB'],
  draw: ['KeyJ'],
  attack: ['KeyK', 'PadX'],
  sheathe: ['KeyL'],
  firstAbility: ['KeyF'],
  secondAbility: ['KeyG'],
  throw: ['KeyT'],
  liftOrDrop: ['KeyC'],
  undo: ['KeyZ', 'PadView'],
  endTurn: ['Space', 'PadRT'],
  build: ['KeyB', 'PadRT'],
  rotate: ['KeyR', 'PadX'],
  upgrade: ['KeyU'],
  sell: ['KeyY'],
  workers: ['KeyH'],
  boons: ['KeyO'],
  tonight: ['KeyI'],
  callNight: ['KeyN', 'PadX'],
  speed: ['KeyV'],
  pause: ['KeyP', 'PadView'],
  panUp: ['KeyW', 'PadLookUp'],
  panDown: ['KeyS', 'PadLookDown'],
  panLeft: ['KeyA', 'PadLookLeft'],
  panRight: ['KeyD', 'PadLookRight'],
  turnLeft: ['KeyQ'],
  turnRight: ['KeyE', 'PadL3'],
  zoomIn: ['Equal'],
  zoomOut: ['Minus'],
  nextZoom: ['PadR3'],
  back: ['Escape', 'PadB'],
  menu: ['PadStart'],
} satisfies KeyBindings<string>;

export const CURSOR_ACTIONS = ['cursorUp', 'cursorDown', 'cursorLeft', 'cursorRight'] as const;
export const PAN_ACTIONS = ['panUp', 'panDown', 'panLeft', 'panRight'] as const;

/** While the build tray is open, the keyboard's top row chooses from it. */
export const TRAY_KEYS = [
  ...Array.from('1234567890', (digit) => `Digit${digit}`),
  'Minus',
  'Equal',
];

/** These are not rebound, so that no choice of keys can lock anyone out of the settings. */
export const MENU_KEYS = {
  up: ['ArrowUp', 'PadUp'],
  down: ['ArrowDown', 'PadDown'],
  left: ['ArrowLeft', 'PadLeft'],
  right: ['ArrowRight', 'PadRight'],
  press: ['Enter', 'Space', 'PadA'],
  back: ['Escape', 'PadB'],
  lastTab: ['PadLB'],
  nextTab: ['PadRB'],
  scrollUp: ['PageUp', 'PadLookUp'],
  scrollDown: ['PageDown', 'PadLookDown'],
  /** Between the board and the HUD, as Tab goes by itself. */
  buttons: ['PadY'],
} satisfies KeyBindings<string>;

export interface Actions {
  runner: keyof typeof RUNNER;
  tactics: keyof typeof TACTICS;
}

export type Mode = keyof Actions;
export type Bindings = { readonly [Name in Mode]: KeyBindings<Actions[Name]> };

/** Every action of each mode, with its keys and buttons before any rebinding. */
export const USUAL_KEYS: Bindings = { runner: RUNNER, tactics: TACTICS };
