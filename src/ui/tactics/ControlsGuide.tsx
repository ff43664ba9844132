import type { JSX } from 'preact';
import { CURSOR_ACTIONS, PAN_ACTIONS, type Actions } from '../../app/controls/actions';
import { bindings } from '../../app/controls/bindings';
import { TEXT } from '../../locales/text';
import { device, isPointerless } from '../../platform/input/device';
import { keysOf } from '../../systems/core/lists';
import { buttonsKey, fourKeys, queueKey, tacticsKey } from '../controls/keyNames';
import './controlsGuide.css';

const words = TEXT.guide;

type Entry = readonly [key: string | undefined, job: string];

/** Each four of these share a line. */
const IN_FOURS: readonly Actions['tactics'][] = [...CURSOR_ACTIONS, ...PAN_ACTIONS];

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
  const singles = keysOf(bindings.value.tactics).filter((action) => !IN_FOURS.includes(action));
  const entries: Entry[] = [
    [fourKeys('cursor'), words.cursor],
    [fourKeys('pan'), words.pan],
    [buttonsKey(), words.buttons],
    [queueKey(), words.queue],
    ...singles.map((action): Entry => [tacticsKey(action), TEXT.actionNames.tactics[action]]),
  ];
  return <KeyList entries={entries} kind="key-guide" />;
}

/** The keys that no button on the screen can name. */
export function Legend(): JSX.Element | null {
  if (!isPointerless()) return null;
  const entries: Entry[] = [
    [tacticsKey('activate'), words.confirm],
    [tacticsKey('nextTarget'), TEXT.actionNames.tactics.nextTarget],
    [buttonsKey(), words.buttons],
  ];
  return <KeyList entries={entries} kind="key-legend outlined" />;
}
