import type { Notice } from '../../app/notice';

export const notices = {
  padLost: 'The gamepad was disconnected. The game will wait for you.',
  languageMissing: 'That language did not download. Check your connection, and reload.',
  unknownMap: 'This address names a map that the game does not have, so here is the first.',
  unknownRoad: 'This address names a road that the game does not have, so here is the first.',
  unknownOwnMap:
    'This address names an imported map that is not on this device, so here is the first mission.',
  unknownDifficulty:
    'This address names no known difficulty (easy, normal, hard), so it is normal.',
  unknownVersion:
    'This address is for a version of the game that this one does not have, so its road or island may differ. Reload to update.',
  unknownSize: 'This address names no known size (small, medium, large), so the seed picks one.',
  unknownRegion:
    'This address names no known region (meadow, canyon, frost), so the seed picks one.',
  battleDamaged: 'That saved battle is damaged, so the mission starts afresh.',
  expeditionDamaged:
    'Your expedition was damaged, and cannot go on. The rest of your progress is whole.',
  expeditionElsewhere:
    'This expedition has been played on in another tab, so here is where it has got to.',
  mapLinkBroken:
    'The map in this link was cut short or changed on its way here, so here is the first mission. Ask for the link again.',
  battleRestored: 'A saved battle was damaged, so its backup was loaded.',
  battleLost: 'A saved battle was damaged, and is left out. The rest of your progress is whole.',
  battleNotStored: 'This battle cannot be saved as it stands. A reload goes back to its last save.',
  battleElsewhere:
    'This battle has been played on or erased in another tab, so it no longer counts here. Reload to catch up.',
  saveNotStored: 'Progress is not being saved: this browser’s storage is blocked or full.',
  saveNewer:
    'Your save is from a newer Duskward, so it is left as it is and nothing new is saved. Reload to update.',
  saveRestored: 'Your save was damaged, so its backup was loaded.',
  saveLost: 'Your save was damaged and has no backup. It is kept aside, and a new one begins.',
} as const satisfies Record<Notice, unknown>;
