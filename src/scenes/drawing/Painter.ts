import Phaser from 'phaser';
import type { Point } from '../../systems/core/point';
import type { Art } from './Art';
import type { Frame } from './Clip';
import { WHITE, withAlpha } from './colour';
import { SubmitterPainter } from './SubmitterPainter';
import { QUAD, QuadQueue } from './QuadQueue';
import { cowave, wave } from './wave';

/** Clockwise from the texture's top-left corner. */
export type Corners<T> = readonly [topLeft: T, topRight: T, bottomRight: T, bottomLeft: T];

export type Corner = 0 | 1 | 2 | 3;

/** Each colour is one for the whole quad, or one for each corner. */
export interface Paint {
  /** Multiplies the texture: light and shade. */
  readonly tint?: number | Corners<number>;
  /** Is added after the tint: haze and flashes. */
  readonly add?: number | Corners<number>;
  readonly alpha?: number | Corners<number>;
}

export interface SpriteStyle extends Paint {
  readonly tint?: number;
  readonly add?: number;
  readonly alpha?: number;
  readonly scale?: number;
  /** On top of `scale`. A negative one mirrors. */
  readonly scaleX?: number;
  readonly scaleY?: number;
  /** Radians, clockwise about the pivot. */
  readonly rotation?: number;
  /** Pixels to the right for each pixel above the pivot: a tree in the wind. */
  readonly lean?: number;
}

const GLYPHS = '0123456789+-×!?';
/** Glyphs overlap by their outlines. */
const GLYPH_OVERLAP = 6;
/** The clear margin of `fx/line` makes it look this much thinner than its quad. */
export const LINE_SPREAD = 16 / 13;

/**
 * A Game Object that is painted afresh each frame with sprites and free-form quads, which it
 * sorts by depth and feeds to Phaser's own sprite batch. It keeps nothing from frame to frame,
 * so there is no pooled view to reset.
 */
export class Painter extends Phaser.GameObjects.GameObject {
  readonly blendMode = Phaser.BlendModes.NORMAL;
  readonly depth = 0;
  /** The queue being painted into. Code that makes quads in bulk may write to it directly. */
  queue = new QuadQueue();
  private readonly white: Frame;
  private readonly lineFrame: Frame;

  constructor(
    scene: Phaser.Scene,
    readonly art: Art,
  ) {
    super(scene, 'Painter');
    this.white = art.clip('fx/white').still();
    this.lineFrame = art.clip('fx/line').still();
  }

  get quadCount(): number {
    return this.queue.length;
  }

  clear(): void {
    this.queue.length = 0;
  }

  /**
   * Sets the colour that the canvas is cleared to. A camera's background would cost a full-screen
   * quad.
   */
  backdrop(colour: number): void {
    const { backgroundColor } = this.scene.game.config;
    backgroundColor.setTo(colour >> 16, (colour >> 8) & 0xff, colour & 0xff, 0xff, false);
  }

  /**
   * Runs `paint` with its quads going into `quads` instead of the frame, for `replay` to add later.
   */
  record(quads: QuadQueue, paint: () => void): void {
    const { queue } = this;
    this.queue = quads;
    this.clear();
    paint();
    this.queue = queue;
  }

  replay(quads: QuadQueue): void {
    this.queue.append(quads);
  }

  /** Draws a frame with its pivot at x, y. */
  sprite(frame: Frame, x: number, y: number, depth: number, style: SpriteStyle = {}): void {
    const { scale = 1, scaleX = 1, scaleY = 1, rotation = 0, lean = 0 } = style;
    const { tint = WHITE, add = 0, alpha = 1 } = style;
    const shown = withAlpha(tint, alpha);
    this.stamp(frame, x, y, depth, scale * scaleX, scale * scaleY, rotation, shown, add, lean);
  }

  /**
   * A faster `sprite` for crowds. It takes plain numbers, because reading style objects of many
   * shapes is slow.
   */
  stamp(
    frame: Frame,
    x: number,
    y: number,
    depth: number,
    scaleX: number,
    scaleY: number,
    rotation: number,
    tintWithAlpha: number,
    add: number,
    lean = 0,
  ): void {
    const { queue } = this;
    const at = queue.add(frame, depth);
    queue.colour(at, tintWithAlpha, add);
    const left = -frame.pivotX * scaleX;
    const right = left + frame.width * scaleX;
    const top = -frame.pivotY * scaleY;
    const bottom = top + frame.height * scaleY;
    if (rotation === 0) {
      queue.stand(at, x + left, x + right, y, top, bottom, lean);
      return;
    }
    const cos = cowave(rotation);
    const sin = wave(rotation);
    for (let corner = 0; corner < 4; corner++) {
      const down = corner < 2 ? top : bottom;
      const across = (corner === 0 || corner === 3 ? left : right) - down * lean;
      queue.pin(at, corner, x + across * cos - down * sin, y + across * sin + down * cos);
    }
  }

  /** Stretches a frame over four points, as two triangles that share the top-left corner. */
  quad(frame: Frame, points: Corners<Point>, depth: number, paint: Paint = {}): void {
    const at = this.queue.add(frame, depth);
    const { floats } = this.queue;
    for (let corner = 0; corner < 4; corner++) {
      const { x, y } = points[corner as Corner];
      floats[at + corner * 2] = x;
      floats[at + corner * 2 + 1] = y;
    }
    this.applyPaint(at, paint);
  }

  /** In plain colour, which may shade from top to bottom. */
  rectangle(
    x: number,
    y: number,
    width: number,
    height: number,
    depth: number,
    tintWithAlpha: number,
    bottomTint = tintWithAlpha,
  ): void {
    const { queue } = this;
    const at = queue.add(this.white, depth);
    queue.colour(at, tintWithAlpha, 0);
    queue.words[at + QUAD.tints + 2] = queue.words[at + QUAD.tints + 3] = bottomTint;
    queue.pin(at, 0, x, y);
    queue.pin(at, 1, x + width, y);
    queue.pin(at, 2, x + width, y + height);
    queue.pin(at, 3, x, y + height);
  }

  /** A soft-edged line. Its left corners are at `from`. */
  line(from: Point, to: Point, width: number, depth: number, paint: Paint = {}): void {
    const at = this.queue.length * QUAD.size;
    this.stroke(from.x, from.y, to.x, to.y, width, depth, 0, 0);
    if (this.queue.length * QUAD.size > at) this.applyPaint(at, paint);
  }

  /** A faster `line` for crowds, in one colour. */
  stroke(
    fromX: number,
    fromY: number,
    toX: number,
    toY: number,
    width: number,
    depth: number,
    tintWithAlpha: number,
    add: number,
  ): void {
    const across = toX - fromX;
    const down = toY - fromY;
    const length = Math.sqrt(across * across + down * down);
    if (length === 0) return;
    const spread = (width * LINE_SPREAD) / 2 / length;
    const dx = down * spread;
    const dy = -across * spread;
    const { queue } = this;
    const at = queue.add(this.lineFrame, depth);
    queue.colour(at, tintWithAlpha, add);
    queue.pin(at, 0, fromX + dx, fromY + dy);
    queue.pin(at, 1, toX + dx, toY + dy);
    queue.pin(at, 2, toX - dx, toY - dy);
    queue.pin(at, 3, fromX - dx, fromY - dy);
  }

  /** Digits and the signs in `GLYPHS`, centred on x, y. Words belong to the HUD. */
  glyphs(text: string, x: number, y: number, depth: number, style: SpriteStyle = {}): void {
    const clip = this.art.clip('fx/glyph');
    const { scale = 1 } = style;
    let left = x;
    for (const glyph of text)
      left -= ((clip.still(GLYPHS.indexOf(glyph)).width - GLYPH_OVERLAP) * scale) / 2;
    for (const glyph of text) {
      const frame = clip.still(GLYPHS.indexOf(glyph));
      const advance = (frame.width - GLYPH_OVERLAP) * scale;
      this.sprite(frame, left + advance / 2, y, depth, style);
      left += advance;
    }
  }

  /** Phaser calls this as a render step, with no `this`. */
  renderWebGL(
    this: undefined,
    renderer: Phaser.Renderer.WebGL.WebGLRenderer,
    painter: Painter,
    context: Phaser.Renderer.WebGL.DrawingContext,
  ): void {
    const submitter = renderer.renderNodes.getNode(SubmitterPainter.NAME) as SubmitterPainter;
    submitter.run(context, painter.queue, painter.art);
  }

  private applyPaint(at: number, { tint = WHITE, add = 0, alpha = 1 }: Paint): void {
    const { words } = this.queue;
    for (let corner = 0; corner < 4; corner++) {
      words[at + QUAD.tints + corner] = withAlpha(
        typeof tint === 'number' ? tint : tint[corner as Corner],
        typeof alpha === 'number' ? alpha : alpha[corner as Corner],
      );
      words[at + QUAD.adds + corner] = typeof add === 'number' ? add : add[corner as Corner];
    }
  }
}
