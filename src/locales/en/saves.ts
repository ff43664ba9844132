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
  leftOut: {
    all: 'Left out as damaged: {parts}.',
    battles: '{count, plural, one {# battle} other {# battles}}',
    maps: '{count, plural, one {# map} other {# maps}}',
  },
  done: 'Imported',
  welcome: 'Welcome back!',
  mapsKeptBoth:
    '{count, plural, one {# map} other {# maps}} differed from yours, so both versions are under Your maps. The file’s has a number after its name.',
  mapsLeftOver:
    '{count} of its maps could not be kept here. Make room under Your maps before you leave.',
  eraseAsk: 'Erase all progress?',
  eraseDetail:
    'Stars, gems, upgrades, goals, records and unfinished battles go for good. Settings and imported maps stay.',
  eraseYes: 'Erase',
  refused: 'Not imported',
  understood: 'OK',
  refusal: {
    tooLarge:
      '“{name}” is over {megabytes} MB, which is too large to be a save. Nothing was changed.',
    empty: '“{name}” is empty. Nothing was changed.',
    notASave: '“{name}” is not a Duskward save. Nothing was changed.',
    cutOff: '“{name}” is cut off before its end. Copy or export it again. Nothing was changed.',
    newer:
      '“{name}” is from a newer Duskward. Reload the game to update it, and try again. Nothing was changed.',
    damaged: '“{name}” is a Duskward save, but it has been damaged. Nothing was changed.',
    unreadable:
      '“{name}” could not be read. It may have been moved or removed. Nothing was changed.',
  },
} as const;
