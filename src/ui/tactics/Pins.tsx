import type { JSX } from 'preact';
import { placeOf, statureOf } from '../../app/tactics/picking';
import type { Table } from '../../app/tactics/Table';
import { clamp } from '../../systems/core/numbers';
import type { Point } from '../../systems/core/point';
import type { EnemyKind } from '../../systems/tactics/content/enemies';
import { friendsOf, hordeOf } from '../../systems/tactics/lookup';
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

const pinnedAt = (x: number, y: number): { left: string; top: string } => ({
  left: `${x}px`,
  top: `${y}px`,
});

interface Threat {
  readonly place: Point;
  readonly label: string;
  readonly lift?: number;
  readonly kinds: readonly EnemyKind[];
}

function isOnScreen(table: Table, place: Point): boolean {
  const { width, height } = table.viewport.value;
  const { x, y } = table.camera.toScreen(place);
  return x > 0 && x < width && y > 20 && y < height - 30;
}

/** Those still to land, at their landing places, and at night those that are off the screen. */
function threatsOf(table: Table): Threat[] {
  const battle = table.watch();
  const { landings, waves, day } = battle;
  const enemies = hordeOf(battle);
  const { width, height } = table.viewport.value;
  const coming = landings.flatMap((place, landing) => {
    const kinds = (waves[day - 1] ?? [])
      .filter((arrival) => arrival.landing === landing)
      .map(({ kind }) => kind);
    const lift = place.nest ? NEST_LIFT : LANDING_LIFT;
    return kinds.length > 0 ? { place, kinds, lift, label: words.landing(kinds.length) } : [];
  });
  const quarterOf = (place: Point): number => {
    const { x, y } = table.camera.toScreen(place);
    return Math.round(Math.atan2(y / height - 0.5, x / width - 0.5) / (Math.PI / 2)) & 3;
  };
  const unseen = enemies.filter((enemy) => !isOnScreen(table, enemy));
  const lurking = [0, 1, 2, 3].flatMap((quarter) => {
    const group = unseen.filter((enemy) => quarterOf(enemy) === quarter);
    return group[0]
      ? {
          place: group[0],
          kinds: group.map(({ kind }) => kind),
          label: words.offScreen(group.length),
        }
      : [];
  });
  return [
    ...lurking,
    ...coming.filter(({ place }) => enemies.length === 0 || isOnScreen(table, place)),
  ];
}

function ThreatPin({ table, threat }: { table: Table; threat: Threat }): JSX.Element {
  const { width, height } = table.viewport.value;
  const { place, kinds, label } = threat;
  const wanted = table.camera.toScreen(place, threat.lift ?? LANDING_LIFT);

  const y = clamp(wanted.y, INSET.top, height - (width > height ? INSET.lowBottom : INSET.bottom));
  const side = y < INSET.barsEnd || isOnScreen(table, place) ? INSET.side : INSET.bareSide;
  const x = clamp(wanted.x, side, width - side);
  const ground = table.camera.toScreen(place);
  const heading = Math.atan2(ground.y - y, ground.x - x);
  const groups = [...new Set(kinds)].map((kind) => (
    <span key={kind}>
      <Icon name={kind} />
      {kinds.filter((other) => other === kind).length}
    </span>
  ));
  return (
    <div class="pin threat" style={{ ...pinnedAt(x, y), '--heading': `${heading}rad` }}>
      {isOnScreen(table, place) ? (
        <div class="plate" role="img" aria-label={label}>
          {groups}
        </div>
      ) : (
        <>
          <Glyph name="right" />
          <Button colour="red" label={label} onPress={() => table.camera.lookAt(place)}>
            <Icon name={kinds[0] ?? 'skull'} />
            <b class="tally">{kinds.length}</b>
          </Button>
        </>
      )}
    </div>
  );
}

function Refusal({ table }: { table: Table }): JSX.Element | null {
  table.watch();
  table.camera.watch();
  const { refusal } = table.conductor;
  if (!refusal) return null;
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
