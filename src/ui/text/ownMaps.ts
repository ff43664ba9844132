import type { LibraryTrouble } from '../../app/ownMaps/MapLibrary';

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;
const FOR_NOW = 'New maps can be played until this page is closed.';

/** Apart from `TEXT`, so that these words are fetched with their screen. */
export const ownMaps = {
  pitch: 'Draw an island in the free Tiled editor, then defend it here. The starter map shows how.',
  dropHint: 'or drop them here',
  kinds: 'A .tmx or .tmj map with its tilesets, or a zip',
  choose: 'Choose files',
  starter: 'Starter map',
  reading: 'Reading…',
  count: (kept: number, most: number): string => `${kept} of ${most} kept on this device`,
  notKept: 'Not kept',
  back: 'Back',
  remove: 'Remove',
  removeAsk: 'Remove this map?',
  removeDetail: (name: string): string => `To play “${name}” again, you will need its file.`,
  keep: 'Keep it',
  replaceAsk: 'Replace your map?',
  replaceDetail: (name: string): string => `You already have a different “${name}”.`,
  yours: 'Yours',
  inFile: 'In the file',
  replace: 'Replace',
  keepBoth: 'Keep both',
  chart: (name: string): string => `A chart of ${name}`,
  size: (width: number, height: number): string => `${width}×${height}`,
  nights: (count: number): string => (count > 0 ? counted(count, 'night') : 'At peace'),
  landings: (count: number): string => counted(count, 'landing'),
  enemies: (count: number): string => counted(count, 'foe'),
  play: 'Play it on',

  faulty: 'Not ready yet',
  toMend: (count: number): string => `${counted(count, 'thing')} to mend`,
  mendHint: 'Save the map and choose it again, or add a file that is missing.',
  noMap:
    'There is no map among these files. Choose a .tmx, .tmj or .json map from Tiled, or a zip that holds one.',
  added: (count: number): string => `${counted(count, 'map')} added.`,
  replaced: (count: number): string => `${counted(count, 'map')} replaced.`,
  unchanged: (count: number): string => `${counted(count, 'map')} already here, with no change.`,
  skipped: (count: number): string =>
    `${counted(count, 'more map')} not read: that is too many at once.`,
  starterSaved: 'Unzip the download, and open starter.tmx in Tiled.',
  starterFailed: 'The starter map did not arrive. Check your connection.',
  troubles: {
    full: `There is no room to keep another map: remove one. ${FOR_NOW}`,
    notStored: `This browser’s storage is blocked or full. ${FOR_NOW}`,
    notRemoved: 'The map could not be removed: this browser’s storage is blocked or full.',
    newer: `Your maps were kept by a newer Duskward, and are left as they are. ${FOR_NOW}`,
    damaged: 'Some of your kept maps were damaged. Choose their files again.',
  } satisfies Record<LibraryTrouble, string>,
} as const;
