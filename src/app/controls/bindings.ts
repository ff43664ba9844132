import { signal } from '@preact/signals';
import {
  actionsFor,
  changesFrom,
  swapKeys,
  withChanges,
  type KeyBindings,
} from '../../platform/input/keyBindings';
import type { Settings } from '../../systems/progress/settings';
import type { Profile } from '../Profile';
import { USUAL_KEYS, type Actions, type Bindings, type Mode } from './actions';

/** The keys in force. `applySettings` keeps them in step with the save. */
export const bindings = signal(USUAL_KEYS);

export function bindingsOf({ keys }: Settings): Bindings {
  return {
    runner: withChanges(USUAL_KEYS.runner, keys?.runner),
    tactics: withChanges(USUAL_KEYS.tactics, keys?.tactics),
  };
}

/** Puts `code` where `old` was. Gives the action that had `code`, and now has `old`, if any. */
export function rebind<Name extends Mode>(
  profile: Profile,
  mode: Name,
  old: string,
  code: string,
): Actions[Name] | undefined {
  return profile.update(({ settings }) => {
    const before: KeyBindings<Actions[Name]> = bindingsOf(settings)[mode];
    const changes = changesFrom(USUAL_KEYS[mode], swapKeys(before, old, code));
    settings.keys = { ...settings.keys, [mode]: changes };
    return actionsFor(before, code).find(
      (action) => before[action].includes(code) && !before[action].includes(old),
    );
  });
}

export function resetKeys(profile: Profile, mode: Mode): void {
  profile.update(({ settings }) => (settings.keys = { ...settings.keys, [mode]: {} }));
}
