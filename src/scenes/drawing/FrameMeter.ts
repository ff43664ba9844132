import Phaser from 'phaser';
import type { Painter } from './Painter';

const FRAMES_PER_READING = 20;

/** For `&debug`: the script time that a frame takes, and the quads in it. */
export class FrameMeter extends Phaser.GameObjects.Text {
  private startedAt = performance.now();
  private readonly costs: number[] = [];

  constructor(
    scene: Phaser.Scene,
    private readonly painter: Painter,
  ) {
    super(scene, 0, 0, '', { font: '14px monospace', backgroundColor: '#2a2140', resolution: 2 });
    const { events } = scene.game;
    const begin = (): void => void (this.startedAt = performance.now());
    const end = (): void => this.record(performance.now() - this.startedAt);
    const place = (): void => this.pinToLeftEdge();
    events.on(Phaser.Core.Events.PRE_STEP, begin);
    events.on(Phaser.Core.Events.POST_STEP, place);
    events.on(Phaser.Core.Events.POST_RENDER, end);
    // Phaser's core build has no `GameObjects.Events`.
    this.once('destroy', () => {
      events.off(Phaser.Core.Events.PRE_STEP, begin);
      events.off(Phaser.Core.Events.POST_STEP, place);
      events.off(Phaser.Core.Events.POST_RENDER, end);
    });
  }

  private pinToLeftEdge(): void {
    const { zoom, scrollX, scrollY, height } = this.scene.cameras.main;
    const ratio = this.scene.scale.width / this.scene.game.canvas.clientWidth;
    this.setScale(ratio / zoom).setPosition(scrollX, scrollY + (height * 0.3) / zoom);
  }

  private record(cost: number): void {
    const { costs } = this;
    if (costs.push(cost) < FRAMES_PER_READING && this.text !== '') return;
    const median = costs.sort((a, b) => a - b)[costs.length >> 1] ?? 0;
    this.setText(`script ${median.toFixed(1)} ms\nquads  ${this.painter.quadCount}`);
    costs.length = 0;
  }
}
