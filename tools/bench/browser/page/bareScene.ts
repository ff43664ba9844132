// The yardstick: ordinary Images of one texture, each moved and given a depth on every frame.
import Phaser from 'phaser';

declare global {
  interface Window {
    stepBareScene?: () => void;
    /** `coverage` is the sprites' whole area, in screens. */
    fillBareScene?: (sprites: number, coverage: number) => void;
  }
}

const TEXTURE_SIDE = 64;

class BareScene extends Phaser.Scene {
  private readonly movers: { image: Phaser.GameObjects.Image; x: number; y: number }[] = [];
  private ticks = 0;

  constructor() {
    super({ plugins: [] });
  }

  create(): void {
    const disc = this.add.graphics().fillStyle(0x66aa44);
    disc.fillCircle(TEXTURE_SIDE / 2, TEXTURE_SIDE / 2, TEXTURE_SIDE / 2);
    disc.generateTexture('disc', TEXTURE_SIDE, TEXTURE_SIDE).destroy();
    window.fillBareScene = (sprites, coverage) => this.fill(sprites, coverage);
    window.stepBareScene = () => this.game.step(this.game.loop.now, 0);
    this.game.loop.sleep();
  }

  override update(): void {
    const turn = ++this.ticks / 30;
    for (const { image, x, y } of this.movers) {
      image.setPosition(x + 8 * Math.cos(turn + y), y + 8 * Math.sin(turn + x));
      image.setDepth(image.y);
    }
  }

  private fill(sprites: number, coverage: number): void {
    const { width, height } = this.scale;
    const side = Math.sqrt((width * height * coverage) / sprites);
    const within = (span: number): number => Phaser.Math.RND.realInRange(side / 2, span - side / 2);
    for (const { image } of this.movers.splice(sprites)) image.destroy();
    while (this.movers.length < sprites)
      this.movers.push({
        image: this.add.image(0, 0, 'disc'),
        x: within(width),
        y: within(height),
      });
    for (const { image } of this.movers) image.setDisplaySize(side, side);
  }
}

new Phaser.Game({
  type: Phaser.WEBGL,
  width: innerWidth,
  height: innerHeight,
  seed: ['bare'],
  // With these and no scene plugins, the yardstick pays for nothing that the game has turned off.
  input: false,
  audio: { noAudio: true },
  render: { antialiasGL: false, stencil: false },
  banner: false,
  scene: BareScene,
});
