import { expect, test } from 'vitest';
import { BACKUP_KEY, DAMAGED_KEY, Profile, SAVE_KEY } from '../../src/app/Profile';
import { keepBattle } from '../../src/systems/progress/savedBattles';

function browser(texts = {}) {
  const store = {
    full: false,
    read: (key) => texts[key],
    write(key, text) {
      if (!store.full) texts[key] = text;
      return !store.full;
    },
  };
  const troubles = [];
  return { texts, store, troubles, openTab: () => new Profile(store, (t) => troubles.push(t)) };
}

const earn = (profile, gems) => profile.update((save) => (save.tactics.gems += gems));
const gemsOf = (profile) => profile.save.value.tactics.gems;

test('progress is there on the next visit', () => {
  const { openTab, troubles } = browser();
  earn(openTab(), 5);
  expect(gemsOf(openTab())).toBe(5);
  expect(troubles).toEqual([]);
});

test('a stale tab adds to newer progress instead of overwriting it', () => {
  const { openTab } = browser();
  const stale = openTab();
  earn(openTab(), 5);
  earn(stale, 2);
  expect(gemsOf(openTab())).toBe(7);
});

test('with storage full it plays on from memory, says so, and catches up when there is room', () => {
  const { openTab, store, troubles } = browser();
  const profile = openTab();
  earn(profile, 1);
  store.full = true;
  earn(profile, 2);
  expect([gemsOf(profile), gemsOf(openTab()), troubles]).toEqual([3, 1, ['saveNotStored']]);
  store.full = false;
  earn(profile, 4);
  expect(gemsOf(openTab())).toBe(7);
});

test('what could not be stored is not dropped when another tab writes, nor counted twice', () => {
  const { openTab, store } = browser();
  const profile = openTab();
  earn(profile, 1);
  store.full = true;
  earn(profile, 20);
  store.full = false;
  for (const gems of [300, 4000]) {
    earn(openTab(), gems);
    profile.catchUp();
  }
  expect(gemsOf(profile)).toBe(4321);
  earn(profile, 0);
  earn(openTab(), 50_000);
  profile.catchUp();
  expect([gemsOf(profile), profile.isSaving.value]).toEqual([54_321, true]);
});

test('with room for only one copy, the save takes its backup’s place', () => {
  const { openTab, store, texts, troubles } = browser();
  const profile = openTab();
  for (const gems of [1, 2]) earn(profile, gems);
  const room = Object.values(texts).join('').length;
  store.write = (key, text) => {
    const fits = Object.values({ ...texts, [key]: text }).join('').length <= room;
    if (fits) texts[key] = text;
    return fits;
  };
  earn(profile, 100);
  expect([gemsOf(openTab()), troubles]).toEqual([103, []]);
});

test.each([
  ['comes back from the backup', ['first', 'second'], ['first'], 'battleRestored'],
  ['with no backup is left out', ['second'], [], 'battleLost'],
])('a damaged battle %s, and costs nothing else', (_, states, left, trouble) => {
  const { openTab, texts, troubles } = browser();
  for (const state of states) {
    openTab().update((save) => {
      save.tactics.gems = state.length;
      keepBattle(save, { id: 'a', revision: 1, route: {}, name: '', day: 1, isNight: true, state });
    });
  }
  const damaged = (texts[SAVE_KEY] = texts[SAVE_KEY].replace('second', 'sekond'));
  const profile = openTab();
  expect(profile.save.value.battles.map(({ state }) => state)).toEqual(left);
  expect([gemsOf(profile), troubles]).toEqual([6, [trouble]]);
  earn(profile, 1);
  expect([texts[DAMAGED_KEY], gemsOf(openTab())]).toEqual([damaged, 7]);
});

test('a damaged save falls back to its backup, and its text is kept', () => {
  const { openTab, texts, troubles } = browser();
  earn(openTab(), 1);
  earn(openTab(), 2);
  const cut = (texts[SAVE_KEY] = texts[SAVE_KEY].slice(0, 20));
  const backup = texts[BACKUP_KEY];
  const profile = openTab();
  expect([gemsOf(profile), troubles]).toEqual([1, ['saveRestored']]);
  earn(profile, 10);
  expect([texts[DAMAGED_KEY], texts[BACKUP_KEY], gemsOf(openTab())]).toEqual([cut, backup, 11]);
});

test.each(['', 'null', '[]', '{"version":1}', '{"version":"1"}'])(
  '%j is damaged, not a crash',
  (text) => {
    const { openTab, troubles } = browser({ [SAVE_KEY]: text });
    expect([gemsOf(openTab()), troubles]).toEqual([0, ['saveLost']]);
  },
);

test('a save from a newer version is never written over', () => {
  const newer = '{"version":999,"wonders":[1]}';
  const { openTab, texts, troubles } = browser({ [SAVE_KEY]: newer });
  const profile = openTab();
  earn(profile, 3);
  expect([texts, gemsOf(profile), troubles]).toEqual([{ [SAVE_KEY]: newer }, 3, ['saveNewer']]);
});

test('that it is not saving is said once, not at every write', () => {
  const { openTab, store, troubles } = browser();
  const profile = openTab();
  store.full = true;
  for (const gems of [1, 2, 3]) earn(profile, gems);
  expect([troubles, profile.isSaving.value]).toEqual([['saveNotStored'], false]);
});
