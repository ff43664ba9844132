import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { placeOf, statureOf } from '../../app/tactics/picking';
import type { Table } from '../../app/tactics/Table';
import { clamp } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import type { EnemyKind } from '../../systems/tactics/content/enemies';
import { friendsOf, hordeOf } from '../../systems/tactics/lookup';
import type { Enemy } from '../../systems/tactics/units';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { TEXT } from '../text';

// The parts of the HUD that follow places on the board.

const words = TEXT.tactics;
/** CSS pixels that keep a pin clear of the bars around the screen. */
const INSET = { side: 104, bareSide: 54, barsEnd: 290, top: 140, bottom: 185, lowBottom: 116 };
const LANDING_LIFT = 70;
const NEST_LIFT = 210;

/** Unlike `left` and `top`, this lays nothing out again as the view pans. */
const pinnedAt = (x: number, y: number): { translate: string } => ({
  translate: `calc(${Math.round(x)}px - 50%) calc(${Math.round(y)}px - 50%)`,
});

interface Threat {
  readonly place: Point;
  readonly label: string;
  readonly lift?: number;
  readonly kinds: readonly EnemyKind[];
}

function isOnScreen(table: Table, { x, y }: Point): boolean {
  const { width, height } = table.viewport.value;
  return x > 0 && x < width && y > 20 && y < height - 30;
}

/** The horde that is off the screen, in a group for each edge. */
function lurkersOf(table: Table, horde: readonly Enemy[]): Threat[] {
  const { width, height } = table.viewport.value;
  const groups: { place: Point; kinds: EnemyKind[] }[] = [];
  for (const enemy of horde) {
    const seen = table.camera.toScreen(enemy);
    if (isOnScreen(table, seen)) continue;
    const [across, down] = [seen.x / width - 0.5, seen.y / height - 0.5];
    const edge = Math.abs(across) > Math.abs(down) ? (across > 0 ? 0 : 2) : down > 0 ? 1 : 3;
    (groups[edge] ??= { place: enemy, kinds: [] }).kinds.push(enemy.kind);
  }
  return groups.flatMap((group) => ({ ...group, label: words.offScreen(group.kinds.length) }));
}

/** Those still to land, at their landing places, and at night those that are off the screen. */
function threatsOf(table: Table): Threat[] {
  const battle = table.watch();
  const { landings, waves, day } = battle;
  const horde = hordeOf(battle);
  const coming = landings.flatMap((place, landing) => {
    const kinds = (waves[day - 1] ?? [])
      .filter((arrival) => arrival.landing === landing)
      .map(({ kind }) => kind);
    const isShown = horde.length === 0 || isOnScreen(table, table.camera.toScreen(place));
    const lift = place.nest ? NEST_LIFT : LANDING_LIFT;
    return isShown && kinds.length > 0
      ? { place, kinds, lift, label: words.landing(kinds.length) }
      : [];
  });
  return [...lurkersOf(table, horde), ...coming];
}

function Roster({ kinds, label }: Threat): JSX.Element {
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

function ThreatPin({ table, threat }: { table: Table; threat: Threat }): JSX.Element {
  const { width, height } = table.viewport.value;
  const { place, kinds, label } = threat;
  const wanted = table.camera.toScreen(place, threat.lift ?? LANDING_LIFT);
  const ground = table.camera.toScreen(place);
  const isSeen = isOnScreen(table, ground);

  const y = clamp(wanted.y, INSET.top, height - (width > height ? INSET.lowBottom : INSET.bottom));
  const side = y < INSET.barsEnd || isSeen ? INSET.side : INSET.bareSide;
  const x = clamp(wanted.x, side, width - side);
  const degrees = isSeen ? 0 : Math.round((Math.atan2(ground.y - y, ground.x - x) * 180) / Math.PI);
  // A pan moves a pin on every frame, and seldom changes what it shows.
  const face = useMemo(
    () =>
      isSeen ? (
        <Roster {...threat} />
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
    <div class="pin threat" style={{ ...pinnedAt(x, y), '--heading': `${degrees}deg` }}>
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
      {threatsOf(table).map((threat, index) => (
        <ThreatPin key={index} table={table} threat={threat} />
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
