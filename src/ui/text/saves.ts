import type { ImportTrouble } from '../../app/progress/belongings';
import { MOST_FILE_MEGABYTES } from '../../systems/progress/saveFile';

export const saves = {
  saving: 'Progress is saved on this device only. Export it to keep a copy, or to move it.',
  notSaving: 'Progress is not being saved in this browser. Export it before you leave.',
  export: 'Export',
  import: 'Import',
  erase: 'Erase progress',
  exportDamaged: 'Export damaged save',
  exported: 'Exported. Keep the file somewhere safe.',
  imported: 'Imported. Welcome back!',
  erased: 'Erased. A new story begins.',
  cancel: 'Cancel',

  importAsk: 'Import this save?',
  importDetail: 'It replaces the progress and settings here. Its maps are added to yours.',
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
  mapsLeftOver: (count: number): string =>
    `${count} of its maps could not be kept here. Make room under Your maps before you leave.`,

  eraseAsk: 'Erase all progress?',
  eraseDetail:
    'Stars, gems, upgrades, goals, records and unfinished battles go for good. Settings and imported maps stay.',
  eraseYes: 'Erase',

  refused: 'Not imported',
  understood: 'OK',
  unchanged: 'Nothing was changed.',
  troubles: {
    tooLarge: `is over ${MOST_FILE_MEGABYTES} MB, which is too large to be a save.`,
    empty: 'is empty.',
    notASave: 'is not a Duskward save.',
    cutOff: 'is cut off before its end. Copy or export it again.',
    newer: 'is from a newer Duskward. Reload the game to update it, and try again.',
    damaged: 'is a Duskward save, but it has been damaged.',
    unreadable: 'could not be read. It may have been moved or removed.',
  } satisfies Record<ImportTrouble, string>,
} as const;
