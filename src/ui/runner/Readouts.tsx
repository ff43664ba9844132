import { useComputed, type ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import { POWER_UP_LOOKS } from '../../app/runner/looks/powerUps';
import { TWIST_LOOKS } from '../../app/runner/looks/twists';
import type { CounterPlaces, PowerUpGauge, RunnerHudState } from '../../app/runner/RunnerHudState';
import { number } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { hudLayout } from '../../platform/presentation';
import type { Viewport } from '../../platform/viewport';
import { BOSS_HITS } from '../../systems/runner/chase';
import { Counter } from '../kit/Counter';
import { Icon } from '../kit/Icon';
import { useReplay } from '../kit/useReplay';
import { CargoCounter } from './RoadReadouts';

interface HudProps {
  readonly hud: RunnerHudState;
}

interface PickupCounterProps extends HudProps {
  readonly kind: keyof CounterPlaces;
  readonly viewport: ReadonlySignal<Viewport>;
}

/**
 * A counter of gems or cargo. It reports its screen position, so that the scene can fly pickups to
 * it.
 */
export function PickupCounter({ hud, kind, viewport }: PickupCounterProps): JSX.Element {
  const box = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    const { x = 0, y = 0, height = 0 } = box.current?.getBoundingClientRect() ?? {};
    hud.counters[kind] = { x: x + height / 2, y: y + height / 2 };
  }, [hud, kind, viewport.value, hudLayout.value]);
  return (
    <div ref={box}>
      {kind === 'gem' ? (
        <Counter icon="gem" label={TEXT.runner.gems} value={hud.gems} />
      ) : (
        <CargoCounter kind={kind} count={hud.cargo.value[kind]} />
      )}
    </div>
  );
}

function Gauge({ kind, percentLeft, isEnding }: PowerUpGauge): JSX.Element {
  const length = useComputed(() => `scale: ${percentLeft.value / 100} 1`);
  return (
    <div class={`run-gauge plate ${isEnding ? 'ending' : ''}`}>
      <Icon name={POWER_UP_LOOKS[kind].icon} label={TEXT.powerUps[kind].name} />
      <span style={length} />
    </div>
  );
}

export function PowerUpGauges({ hud }: HudProps): JSX.Element {
  return (
    <>
      {hud.powerUps.value.map((gauge) => (
        <Gauge key={gauge.kind} {...gauge} />
      ))}
    </>
  );
}

function Multiplier({ hud: { multiplier, flairPercent } }: HudProps): JSX.Element {
  const look = useComputed(() => `run-multiplier outlined ${multiplier.value > 1 ? 'lit' : ''}`);
  const flair = useComputed(() => `--flair: ${flairPercent.value}%`);
  const times = useComputed(() => `×${multiplier.value}`);
  return (
    <strong ref={useReplay(multiplier)} class={look} style={flair} title={TEXT.runner.multiplier}>
      {times}
    </strong>
  );
}

/**
 * The fast-changing numbers are bound as signals, which update their text without rendering this
 * again.
 */
export function ScoreBoard({ hud, rivalHadKit }: HudProps & { rivalHadKit: boolean }): JSX.Element {
  const points = useComputed(() => number(hud.points.value));
  const metres = useComputed(() => TEXT.runner.metres({ metres: hud.metres.value }));
  const toBeat = hud.pointsToBeat.value;
  return (
    <div class="run-board">
      <strong class="run-points outlined" title={TEXT.runner.score}>
        {points}
      </strong>
      <span class="outlined">{metres}</span>
      {toBeat !== undefined && (
        <span class="run-rival outlined">
          {TEXT.runner.toBeat({ points: toBeat })}
          {rivalHadKit && <small>{TEXT.runner.withUpgrades}</small>}
        </span>
      )}
      <Multiplier hud={hud} />
    </div>
  );
}

export function TwistBadges({ hud }: HudProps): JSX.Element {
  return (
    <div class="run-twists">
      {hud.twists.value.map((twist) => (
        <Icon key={twist} name={TWIST_LOOKS[twist].icon} label={TEXT.twists[twist].name} />
      ))}
    </div>
  );
}

/** The boss's health, in bombs. */
export function BossGauge({ hud }: HudProps): JSX.Element | null {
  const boss = hud.boss.value;
  if (!boss) return null;
  return (
    <div class="run-gauge boss plate">
      <Icon name={boss} label={TEXT.tactics.things[boss].name} />
      <span style={{ scale: `${1 - hud.bossHits.value / BOSS_HITS} 1` }} />
    </div>
  );
}
