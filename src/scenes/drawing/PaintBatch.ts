import Phaser from 'phaser';

/**
 * Phaser's sprite batch with the painter's one way of tinting in place of its eight. Without a GPU
 * every branch of a shader is paid for on every pixel.
 */
export class PaintBatch extends Phaser.Renderer.WebGL.RenderNodes.BatchHandlerQuad {
  static readonly NAME = 'PaintBatch';

  constructor(manager: Phaser.Renderer.WebGL.RenderNodes.RenderNodeManager) {
    super(manager, { name: PaintBatch.NAME });
    this.programManager.replaceAddition('Tint', {
      name: 'MultiplyThenAdd',
      additions: {
        fragmentProcess: `
          vec3 lit = min(fragColor.rgb * outTint.bgr + outTintEffect.bgr * fragColor.a, fragColor.a);
          fragColor = vec4(lit, fragColor.a) * outTint.a;`,
      },
    });
  }
}
