import type { RoundForecast } from '../../app/tactics/BattlePreview';
import { ENEMY_LOOKS } from '../../app/tactics/looks/enemies';
import { lively } from '../../platform/presentation';
import { progress, smoothstep } from '../../systems/core/numbers';
import { pointBetween, samePoint, type Point } from '../../systems/core/point';
import type { BattleEvent } from '../../systems/tactics/events';
import { waveTonight } from '../../systems/tactics/lookup';
import { arrivalsIn } from './drawArrivals';
import { LAYER } from './DrawOrder';
import { COLOUR } from './palette';
import type { Stage } from './Stage';

export const TUNNEL_SECONDS = 0.9;

/** The enemies that are underground: each is a mound, on the cell where it will come up. */
export class MoundsView {
  private tunnels: { from: Point; to: Point; born: number }[] = [];

  onEvent(event: BattleEvent, now: number): void {
    if (event.type !== 'burrowed') return;
    this.tunnels = this.tunnels.filter(({ born }) => now < born + TUNNEL_SECONDS);
    this.tunnels.push({ from: event.from, to: event.to, born: now });
  }

  draw(stage: Stage, forecast: RoundForecast): void {
    if (forecast.battle.phase !== 'night') return;
    for (const arrival of waveTonight(forecast.battle)) {
      const { at: end, kind } = arrival;
      const { underground, scale } = ENEMY_LOOKS[kind];
      if (!end || !underground) continue;
      // It gives way to whoever stands there.
      const at = arrivalsIn(forecast).find((berth) => berth.arrival === arrival)?.at ?? end;
      const tunnel = this.tunnels.find(({ to }) => samePoint(to, end));
      const dug = tunnel ? progress(stage.time, tunnel.born, tunnel.born + TUNNEL_SECONDS) : 1;
      const place = tunnel && dug < 1 ? pointBetween(tunnel.from, at, smoothstep(dug)) : at;
      const frame = stage.clip(underground.mound).looped(stage.time * (dug < 1 ? 3 : 0.8));
      stage.stand(frame, place, { scale, tint: stage.light.at(place, 0.8) });
      stage.decal('sign/dashedRing', at, LAYER.cursor, {
        size: 1,
        heading: lively(stage.time * 20),
        tint: COLOUR.horde,
      });
    }
  }
}
