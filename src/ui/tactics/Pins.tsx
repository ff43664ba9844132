import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { placeOf, statureOf } from '../../app/tactics/picking';
import type { Table } from '../../app/tactics/Table';
import { clamp } from '../../systems/core/numbers';
import type { EnemyKind } from '../../systems/tactics/content/enemies';
import { friendsOf } from '../../systems/tactics/lookup';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { TEXT } from '../text';
import { threatPinsOf, type ThreatPin } from './threatPins';

// The parts of the HUD that follow places on the board.

const words = TEXT.tactics;

/** Unlike `left` and `top`, this lays nothing out again as the view pans. */
const pinnedAt = (x: number, y: number): { translate: string } => ({
  translate: `calc(${Math.round(x)}px - 50%) calc(${Math.round(y)}px - 50%)`,
});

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

function Threat({ table, pin }: { table: Table; pin: ThreatPin }): JSX.Element {
  const { x, y, heading, place, kinds, hasLanded } = pin;
  const isSeen = heading === undefined;
  const label = (hasLanded ? words.offScreen : words.landing)(kinds.length);
  // A pan moves a pin on every frame, and seldom changes what it shows.
  const face = useMemo(
    () =>
      isSeen ? (
        <Roster kinds={kinds} label={label} />
      ) : (
        <>
          <Glyph name="right" />
          <Button colour="red" label={label} onPress={() => table.camera.lookAt(place)}>
            <Icon name={kinds[0] ?? 'skull'} />
            <b class="tally">{kinds.length}</b>
          </Button>
        </>
      ),
    [isSeen, place, label, isSeen ? kinds.join() : kinds[0]],
  );
  return (
    <div class="pin threat" style={{ ...pinnedAt(x, y), '--heading': `${heading ?? 0}deg` }}>
      {face}
    </div>
  );
}

function Refusal({ table }: { table: Table }): JSX.Element | null {
  table.watch();
  const { refusal } = table.conductor;
  if (!refusal) return null;
  table.camera.watch();
  const { width, height } = table.viewport.value;
  const { x, y } = refusal.at
    ? table.camera.toScreen(refusal.at, 130)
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

export function Pins({ table, debug }: { table: Table; debug: boolean }): JSX.Element {
  table.camera.watch();
  const battle = table.watch();
  return (
    <div class="pins">
      {threatPinsOf(table).map((pin, index) => (
        <Threat key={index} table={table} pin={pin} />
      ))}
      <div aria-live="polite">
        <Refusal table={table} />
      </div>
      {debug &&
        friendsOf(battle).map((friend) => {
          const { x, y } = table.camera.toScreen(placeOf(friend), statureOf(friend) * 1.4);
          return (
            <code key={friend.id} class="pin" style={pinnedAt(x, y)}>
              {friend.job.behaviour}: {friend.job.run.state}
            </code>
          );
        })}
    </div>
  );
}
