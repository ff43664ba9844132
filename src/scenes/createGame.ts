import { effect, untracked } from '@preact/signals';
import Phaser from 'phaser';
import type { App } from '../app/App';
import { downloadCode } from '../platform/download';
import { ArtLoader } from './drawing/ArtLoader';
import { DynamicAtlasPlugin } from './drawing/DynamicAtlasPlugin';
import { PainterPlugin } from './drawing/PainterPlugin';
import { paceFrames } from './paceFrames';
import { RunnerScene } from './RunnerScene';

const SCENE_OF_MODE = { title: 'runner', runner: 'runner', tactics: 'tactics' } as const;

export interface Game {
  readonly canvas: HTMLCanvasElement;
  readonly drawFrame: () => void;
  /** Fetches the tactics scene, which the first run does without. */
  readonly loadTactics: () => Promise<void>;
  /** Resolves when the art that play has asked for is drawn, or has failed to come. */
  readonly artSettled: () => Promise<void>;
}

/** Starts Phaser, and keeps its canvas and its one running scene in step with the app. */
export function createGame(app: App, parent: HTMLElement): Game {
  const game = new Phaser.Game({
    type: Phaser.WEBGL,
    parent,
    backgroundColor: '#2a2140',
    scale: { mode: Phaser.Scale.NONE, expandParent: false },
    // The platform layer has input, and the app's clock does its own smoothing and catching up.
    input: false,
    audio: { noAudio: true },
    fps: { smoothStep: false },
    // Sprites bring their own soft edges. A phone may need several textures for a mission.
    render: {
      antialiasGL: false,
      stencil: false,
      autoMobileTextures: false,
    },
    plugins: {
      global: [
        { key: DynamicAtlasPlugin.KEY, plugin: DynamicAtlasPlugin, start: true },
        { key: 'PainterPlugin', plugin: PainterPlugin, start: true },
      ],
    },
    autoFocus: false,
    banner: false,
  });

  const drawFrame = (): void => game.step(game.loop.now, 0);

  const booted = new Promise<ArtLoader>((resolve) => {
    game.events.once(Phaser.Core.Events.READY, () => resolve(start()));
  });

  async function loadTactics(): Promise<void> {
    const { TacticsScene } = await downloadCode('TacticsScene.js', import('./TacticsScene'));
    const artLoader = await booted;
    if (!('tactics' in game.scene.keys))
      game.scene.add('tactics', new TacticsScene(app, artLoader));
  }

  function start(): ArtLoader {
    const atlasPlugin = game.plugins.get(DynamicAtlasPlugin.KEY) as DynamicAtlasPlugin;
    const artLoader = new ArtLoader(atlasPlugin, () => {
      // A picture at rest would go on showing stand-ins.
      if (!game.loop.running && app.status.peek().kind === 'ready') drawFrame();
    });
    effect(() => {
      const { purchases } = app.profile.save.value;
      untracked(() => artLoader.dress(purchases));
    });
    game.scene.add('runner', new RunnerScene(app, artLoader));

    effect(() => {
      const { width, height, ratio } = app.viewport.value;
      untracked(() => {
        game.scale.resize(Math.round(width * ratio), Math.round(height * ratio));
        // Resizing clears the canvas, and the next frame would come too late to hide that.
        if (app.status.value.kind === 'ready') drawFrame();
      });
    });

    effect(() => {
      const play = app.play.value;
      if (!play?.session) return undefined;
      const key = SCENE_OF_MODE[play.mode];
      untracked(() => game.scene.start(key, { session: play.session }));
      return () => game.scene.stop(key);
    });

    paceFrames(game, app);

    game.renderer.on(Phaser.Renderer.Events.LOSE_WEBGL, () => {
      app.suspend();
      app.graphicsLost.value = true;
    });
    game.renderer.on(Phaser.Renderer.Events.RESTORE_WEBGL, () => {
      void artLoader.repaint().then(() => {
        app.graphicsLost.value = (game.renderer as Phaser.Renderer.WebGL.WebGLRenderer).contextLost;
        drawFrame();
      });
    });
    return artLoader;
  }

  return {
    canvas: game.canvas,
    drawFrame,
    loadTactics,
    artSettled: async () => (await booted).settled(),
  };
}
