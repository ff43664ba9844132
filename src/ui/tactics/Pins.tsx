import { useComputed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import type { Parts } from '../../app/tactics/parts';
import { thingSubject } from '../../app/tactics/subjects';
import { placeOf, statureOf } from '../../app/tactics/things';
import { TEXT } from '../../locales/text';
import type { IconName } from '../../platform/art/generated/icons';
import { hudScale } from '../../platform/presentation';
import { clamp } from '../../systems/core/numbers';
import { friendsOf } from '../../systems/tactics/lookup';
import { BoonFlashes } from '../boons/BoonFlashes';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import { placeMarkers, type Marker } from './edgeMarkers';
import { markerPointsOf } from './markerPoints';

type PinParts = Parts<'controller' | 'camera' | 'selector'>;

// The parts of the HUD that follow places on the board.

const words = TEXT.tactics;

/** More enemies than this leave no clear place at the edge, so markers do not look for one. */
const MOST_AVOIDED = 40;
/** World pixels from the ground up to a refusal, and the CSS pixels that it keeps from the screen's edges. */
const REFUSAL = { lift: 130, side: 120, top: 80, bottom: 150 };

/** Unlike `left` and `top`, this lays nothing out again as the view pans. */
const pinnedAt = (x: number, y: number): string =>
  `translate: calc(${Math.round(x)}px - 50%) calc(${Math.round(y)}px - 50%)`;

function Roster({ kinds, label }: { kinds: readonly IconName[]; label: string }): JSX.Element {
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

function labelOf({ points }: Marker, count: number): string {
  const [{ kind, name = '' }] = points;
  if (kind === 'objective' || kind === 'find') return words.thisWay({ name });
  if (kind === 'tunnel') return words.surfacesThisWay({ name });
  if (kind === 'boat') return words.nextBoat({ enemies: count });
  return kind === 'horde' ? words.offScreen({ enemies: count }) : words.landing({ enemies: count });
}

const MARKER_COLOURS = {
  horde: 'red',
  landing: 'red',
  boat: 'dusk',
  tunnel: 'dusk',
  objective: 'gold',
  find: 'green',
} as const;

interface MarkerProps {
  readonly parts: PinParts;
  readonly markers: ReadonlySignal<readonly Marker[]>;
  readonly index: number;
}

/** A pan moves a marker on every frame, so its place is a signal of its own and needs no render. */
function MarkerPin({ parts, markers, index }: MarkerProps): JSX.Element | null {
  const style = useComputed(() => {
    const { x = 0, y = 0, heading = 0 } = markers.value[index] ?? {};
    return `${pinnedAt(x, y)}; --heading: ${heading}deg`;
  });
  const face = useComputed(() => {
    const { heading, points } = markers.value[index] ?? {};
    const shown = points?.map(({ kind, icons, ids, isUrgent }) => [kind, icons, ids, isUrgent]);
    return shown && [heading === undefined, shown].join();
  });
  const marker = face.value && markers.peek()[index];
  if (!marker) return null;
  const { heading, points } = marker;
  const [{ kind }] = points;
  const icons = points.flatMap((point) => point.icons);
  const label = labelOf(marker, icons.length);
  const isUrgent = points.some((point) => point.isUrgent);
  const look = (): void => {
    const [{ place, ids }] = (markers.peek()[index] ?? marker).points;
    parts.camera.lookAt(place);
    if (kind === 'find') parts.selector.select(ids.map((id) => ({ id })));
  };
  return (
    <div
      class={`pin marker ${kind} ${isUrgent ? 'urgent' : ''}`}
      style={style}
      data-ids={points.flatMap(({ ids }) => ids).join(' ')}
    >
      {heading === undefined ? (
        <Roster kinds={icons} label={label} />
      ) : (
        <>
          <i class="marker-arrow" />
          <Button colour={MARKER_COLOURS[kind]} label={label} onPress={look}>
            <Icon name={kind === 'boat' ? 'boat' : (icons[0] ?? 'skull')} />
            {icons.length > 1 && <b class="tally">{icons.length}</b>}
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
    ? parts.camera.toScreen(refusal.at, REFUSAL.lift)
    : { x: width / 2, y: height / 2 };
  return (
    <p
      key={refusal.reason}
      class="pin refusal outlined"
      role="status"
      style={pinnedAt(
        clamp(x, REFUSAL.side, width - REFUSAL.side),
        clamp(y, REFUSAL.top, height - REFUSAL.bottom),
      )}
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
          <code key={friend.id} class="pin" translate={false} style={pinnedAt(x, y)}>
            {friend.job.behaviour}: {friend.job.run.state}
          </code>
        );
      })}
    </>
  );
}

interface PinsProps {
  readonly parts: PinParts;
  /** The lesson's first steps go without, as one could cover the cell that the hand is on. */
  readonly hasMarkers: boolean;
  readonly debug: boolean;
}

export function Pins({ parts, hasMarkers, debug }: PinsProps): JSX.Element {
  const points = useComputed(() => markerPointsOf(parts.controller.watch()));

  const markers = useComputed(() => {
    parts.camera.watch();
    const { phase, heroes, enemies } = parts.controller.battle;
    const avoided = enemies.length > MOST_AVOIDED ? heroes : [...heroes, ...enemies];
    const fighters = phase === 'night' ? avoided.map(thingSubject) : [];
    return placeMarkers(parts.camera, points.value, fighters, hudScale.value);
  });
  const count = useComputed(() => markers.value.length);
  return (
    <div class="pins">
      {Array.from({ length: hasMarkers ? count.value : 0 }, (_, index) => (
        <MarkerPin key={index} parts={parts} markers={markers} index={index} />
      ))}
      <div aria-live="polite">
        <Refusal parts={parts} />
      </div>
      <BoonFlashes parts={parts} />
      {debug && <JobLabels parts={parts} />}
    </div>
  );
}
