import type { JSX } from 'preact';
import { bindings } from '../../app/controls/bindings';
import { device, isPointerless } from '../../platform/input/device';
import { keysOf } from '../../systems/core/lists';
import { buttonsKey, fourKeys, queueKey, tacticsKey } from '../controls/keyNames';
import { ACTION_NAMES, guide as words } from '../text/actions';
import './controlsGuide.css';

type Entry = readonly [key: string | undefined, job: string];

function KeyList({ entries, kind }: { entries: Entry[]; kind: string }): JSX.Element {
  return (
    <ul class={`key-list ${kind}`} aria-label={words.title}>
      {entries
        .filter(([key]) => key)
        .map(([key, job]) => (
          <li key={job}>
            <kbd>{key}</kbd> {job}
          </li>
        ))}
    </ul>
  );
}

/** Every key, or every button of the gamepad, as it is bound now. */
export function ControlsGuide(): JSX.Element | null {
  if (device.value === 'touch') return null;
  const singles = keysOf(bindings.value.tactics).filter((action) => !/^(cursor|pan)/.test(action));
  const entries: Entry[] = [
    [fourKeys('cursor'), words.cursor],
    [fourKeys('pan'), words.pan],
    [buttonsKey(), words.buttons],
    [queueKey(), words.queue],
    ...singles.map((action): Entry => [tacticsKey(action), ACTION_NAMES.tactics[action]]),
  ];
  return <KeyList entries={entries} kind="key-guide" />;
}

/** The keys that no button on the screen can name. */
export function Legend(): JSX.Element | null {
  if (!isPointerless()) return null;
  const entries: Entry[] = [
    [tacticsKey('activate'), words.confirm],
    [tacticsKey('nextTarget'), ACTION_NAMES.tactics.nextTarget],
    [buttonsKey(), words.buttons],
  ];
  return <KeyList entries={entries} kind="key-legend outlined" />;
}
