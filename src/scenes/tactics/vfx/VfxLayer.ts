import type { Parts } from '../../../app/tactics/parts';
import { groundHeight, type Vertex } from '../../../app/tactics/terrainGeometry';
import type { Point } from '../../../systems/core/point';
import { TICKS_PER_SECOND } from '../../../systems/core/time';
import type { Building } from '../../../systems/tactics/building/building';
import { footprintOf } from '../../../systems/tactics/building/footprint';
import { Particles, type Burst, type Projected, type WorldPoint } from '../../drawing/Particles';
import { PopNumbers } from '../../drawing/PopNumbers';
import { DEPTH } from '../DrawOrder';
import type { Flourish } from '../flourishes';
import type { Stage } from '../Stage';

/** The particles, numbers and flourishes that are playing over the board. Heights are in levels, and delays in seconds. */
export class VfxLayer {
  private readonly particles = new Particles();
  private readonly numbers = new PopNumbers();
  private flourishes: (Flourish & { born: number })[] = [];

  constructor(
    private readonly parts: Parts<'controller'>,
    private readonly now: () => number,
  ) {}

  over({ x, y }: Point, levels: number): Vertex {
    return { x, y, z: groundHeight(this.parts.controller.battle.board, { x, y }) + levels };
  }

  add(flourish: Flourish, delay = 0): void {
    this.flourishes.push({ ...flourish, born: this.now() + delay });
  }

  burst(burst: Burst, at: Point, levels = 0.1, delay = 0): void {
    this.particles.emit(burst, this.over(at, levels), this.now() + delay);
  }

  burstOver(building: Building, burst: Burst): void {
    for (const cell of footprintOf(building)) this.burst(burst, cell);
  }

  popNumber(text: string, tint: number, at: Point, levels: number, delay: number): void {
    this.numbers.add(text, tint, this.over(at, levels), this.now() + delay);
  }

  draw(stage: Stage): void {
    const now = this.now();
    this.flourishes = this.flourishes.filter(({ born, seconds }) => now < born + seconds);
    for (const { born, seconds, draw } of this.flourishes)
      // A frame can be drawn up to a tick before the moment of the event.
      if (born - now <= 1 / TICKS_PER_SECOND + 1e-6) draw(stage, Math.max(0, now - born) / seconds);
    const { projection } = stage;
    const projecting =
      (depth: number, scale: number) =>
      ({ x, y, z }: WorldPoint): Projected => ({
        x: projection.worldX(x, y),
        y: projection.worldY(x, y, z),
        scale,
        depth,
      });
    this.particles.draw(stage.painter, now, projecting(DEPTH.air, 1));
    this.numbers.draw(stage.painter, now, projecting(DEPTH.signs + 2, 0.85 * stage.signScale));
  }
}
