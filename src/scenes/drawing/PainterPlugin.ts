import Phaser from 'phaser';
import type { Art } from './Art';
import { SubmitterPainter } from './SubmitterPainter';
import { Painter } from './Painter';

declare module 'phaser' {
  // eslint-disable-next-line @typescript-eslint/no-namespace -- Phaser's types are namespaces
  namespace GameObjects {
    interface GameObjectFactory {
      /** Adds a Painter, which draws frames from `art`, to the scene. */
      painter(art: Art): Painter;
    }
  }
}

/** Gives every scene `this.add.painter(art)`, and the renderer the node that draws it. See docs/painter.md. */
export class PainterPlugin extends Phaser.Plugins.BasePlugin {
  override init(): void {
    const { game, pluginManager } = this;
    const create = (scene: Phaser.Scene, art: Art): Painter => this.createPainter(scene, art);
    pluginManager.registerGameObject(
      'painter',
      function (this: Phaser.GameObjects.GameObjectFactory, art: Art) {
        return this.existing(create(this.scene, art));
      },
    );
    // The renderer has no node manager until its first textures are in.
    game.events.once(Phaser.Core.Events.READY, () => {
      const { renderNodes } = game.renderer as Phaser.Renderer.WebGL.WebGLRenderer;
      renderNodes.addNodeConstructor(SubmitterPainter.NAME, SubmitterPainter);
    });
  }

  override destroy(): void {
    this.pluginManager.removeGameObject('painter');
    super.destroy();
  }

  protected createPainter(scene: Phaser.Scene, art: Art): Painter {
    return new Painter(scene, art);
  }
}
