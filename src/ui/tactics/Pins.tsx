import { useComputed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Parts } from '../../app/tactics/parts';
import { placeOf, statureOf } from '../../app/tactics/picking';
import type { EnemyKind } from '../../systems/catalog/enemies';
import { clamp } from '../../systems/core/numbers';
import { friendsOf } from '../../systems/tactics/lookup';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { TEXT } from '../text';
import { threatPinsOf, type ThreatPin } from './threatPins';

type PinParts = Parts<'controller' | 'camera'>;

// The parts of the HUD that follow places on the board.

const words = TEXT.tactics;

/** Unlike `left` and `top`, this lays nothing out again as the view pans. */
const pinnedAt = (x: number, y: number): string =>
  `translate: calc(${Math.round(x)}px - 50%) calc(${Math.round(y)}px - 50%)`;

function Roster({ kinds, label }: { kinds: readonly EnemyKind[]; label: string }): JSX.Element {
  return (
    <div class="plate" role="img" aria-label={label}>
      {[...new Set(kinds)].map((kind) => (
        <span key={kind}>
          <Icon name={kind} />
          {kinds.filter((other) => other === kind).length}
        </span>
      ))}
    </div>
  );
}

interface ThreatProps {
  readonly parts: PinParts;
  readonly pins: ReadonlySignal<readonly ThreatPin[]>;
  readonly index: number;
}

/** A pan moves a pin on every frame, and seldom changes what it shows, so only that renders it. */
function Threat({ parts, pins, index }: ThreatProps): JSX.Element | null {
  const style = useComputed(() => {
    const { x = 0, y = 0, heading = 0 } = pins.value[index] ?? {};
    return `${pinnedAt(x, y)}; --heading: ${heading}deg`;
  });
  const face = useComputed(() => {
    const pin = pins.value[index];
    return pin && [pin.heading === undefined, pin.hasLanded, ...pin.kinds].join();
  });
  const pin = face.value && pins.peek()[index];
  if (!pin) return null;
  const { heading, kinds, hasLanded } = pin;
  const label = (hasLanded ? words.offScreen : words.landing)(kinds.length);
  const look = (): void => parts.camera.lookAt((pins.peek()[index] ?? pin).place);
  return (
    <div class="pin threat" style={style}>
      {heading === undefined ? (
        <Roster kinds={kinds} label={label} />
      ) : (
        <>
          <Glyph name="right" />
          <Button colour="red" label={label} onPress={look}>
            <Icon name={kinds[0] ?? 'skull'} />
            <b class="tally">{kinds.length}</b>
          </Button>
        </>
      )}
    </div>
  );
}

function Refusal({ parts }: { parts: PinParts }): JSX.Element | null {
  parts.controller.watch();
  const { refusal } = parts.controller;
  if (!refusal) return null;
  parts.camera.watch();
  const { width, height } = parts.camera.viewport.value;
  const { x, y } = refusal.at
    ? parts.camera.toScreen(refusal.at, 130)
    : { x: width / 2, y: height / 2 };
  return (
    <p
      key={refusal.reason}
      class="pin refusal outlined"
      role="status"
      style={pinnedAt(clamp(x, 120, width - 120), clamp(y, 80, height - 150))}
    >
      {words.refusals[refusal.reason]}
    </p>
  );
}

function JobLabels({ parts }: { parts: PinParts }): JSX.Element {
  parts.camera.watch();
  return (
    <>
      {friendsOf(parts.controller.watch()).map((friend) => {
        const { x, y } = parts.camera.toScreen(placeOf(friend), statureOf(friend) * 1.4);
        return (
          <code key={friend.id} class="pin" style={pinnedAt(x, y)}>
            {friend.job.behaviour}: {friend.job.run.state}
          </code>
        );
      })}
    </>
  );
}

export function Pins({ parts, debug }: { parts: PinParts; debug: boolean }): JSX.Element {
  const pins = useComputed(() => {
    parts.camera.watch();
    parts.controller.watch();
    return threatPinsOf(parts);
  });
  const count = useComputed(() => pins.value.length);
  return (
    <div class="pins">
      {Array.from({ length: count.value }, (_, index) => (
        <Threat key={index} parts={parts} pins={pins} index={index} />
      ))}
      <div aria-live="polite">
        <Refusal parts={parts} />
      </div>
      {debug && <JobLabels parts={parts} />}
    </div>
  );
}
