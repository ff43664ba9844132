import type { ImportTrouble } from '../../app/progress/saveTransfer';
import { MOST_FILE_MEGABYTES, type SaveFile } from '../../systems/progress/saveFile';

const TROUBLES: Record<ImportTrouble, string> = {
  tooLarge: `is over ${MOST_FILE_MEGABYTES} MB, which is too large to be a save.`,
  empty: 'is empty.',
  notASave: 'is not a Duskward save.',
  cutOff: 'is cut off before its end. Copy or export it again.',
  newer: 'is from a newer Duskward. Reload the game to update it, and try again.',
  damaged: 'is a Duskward save, but it has been damaged.',
  unreadable: 'could not be read. It may have been moved or removed.',
};

const counted = (count: number, noun: string): string =>
  `${count} ${noun}${count === 1 ? '' : 's'}`;

export const saves = {
  saving: 'Progress is saved on this device only. Export it to keep a copy, or to move it.',
  notSaving: 'Progress is not being saved in this browser. Export it before you leave.',
  mayBeCleared:
    'Progress is saved on this device, but this browser may clear it. Export it to keep a copy.',
  atRisk: {
    evictable:
      'This browser may clear your progress if you stay away or the device fills up. Export a copy to be safe.',
    framed:
      'Inside another site, your progress may be lost when the browser quits. Export it, then import it in the game’s own tab, under Settings.',
  },
  ownTab: 'Open own tab',
  export: 'Export',
  import: 'Import',
  erase: 'Erase progress',
  exportDamaged: 'Export damaged save',
  exported: 'Exported. Keep the file somewhere safe.',
  imported: 'Imported. Welcome back!',
  erased: 'Erased. A new story begins.',
  cancel: 'Cancel',

  importAsk: 'Import this save?',
  importDetail:
    'It replaces the progress and settings here. Its maps are added, and yours stay as they are.',
  replace: 'Replace',
  here: 'Here',
  inFile: 'In the file',
  summary: {
    stars: 'Stars',
    gems: 'Gems',
    best: 'Best score',
    goals: 'Goals done',
    battles: 'Unfinished battles',
    maps: 'Maps',
  },
  leftOut: ({ battles, maps }: SaveFile['damaged']): string | false => {
    const parts = [
      battles > 0 && counted(battles, 'battle'),
      maps > 0 && counted(maps, 'map'),
    ].filter(Boolean);
    return parts.length > 0 && `Left out as damaged: ${parts.join(' and ')}.`;
  },
  done: 'Imported',
  welcome: 'Welcome back!',
  mapsKeptBoth: (count: number): string =>
    `${counted(count, 'map')} differed from yours, so both versions are under Your maps. The file’s has a number after its name.`,
  mapsLeftOver: (count: number): string =>
    `${count} of its maps could not be kept here. Make room under Your maps before you leave.`,

  eraseAsk: 'Erase all progress?',
  eraseDetail:
    'Stars, gems, upgrades, goals, records and unfinished battles go for good. Settings and imported maps stay.',
  eraseYes: 'Erase',

  refused: 'Not imported',
  understood: 'OK',
  refusal: (name: string, trouble: ImportTrouble): string =>
    `“${name}” ${TROUBLES[trouble]} Nothing was changed.`,
} as const;
