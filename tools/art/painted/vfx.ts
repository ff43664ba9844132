import { itemAt } from '../../../src/systems/core/lists';
import { smoothstep } from '../../../src/systems/core/numbers';
import { jitter, TURN, wave } from '../kit/maths';
import { INK } from '../kit/palette';
import { times } from '../kit/part';
import { disc, radialPath, softDisc, type Brush } from './brushes';

/** Pale enough that a tint still shows true. */
const SHADED_WHITE = '#d9d9e6';

export const GLYPHS = '0123456789+-×!?';

export const paintLine: Brush = (context) => {
  const { width, height } = context.canvas;
  const fade = 3;
  context.fillStyle = '#fff';
  for (let y = 0; y < height; y++) {
    context.globalAlpha = Math.min(1, y / fade, (height - 1 - y) / fade);
    context.fillRect(0, y, width, 1);
  }
};

export const paintGlow: Brush = (context) =>
  softDisc(context, 48, 255, (out) => (1 - out * out) ** 3);

export const paintShadow: Brush = (context) =>
  softDisc(context, 32, 0, (out) => smoothstep(Math.min(1, (1 - out) * 2)));

export const paintRing: Brush = (context) => {
  context.lineWidth = 7;
  context.arc(0, 0, 59, 0, TURN);
  context.stroke();
};

export const paintPuff: Brush = (context, { view }) => {
  const count = 5 + view;
  const billows = times(count, (index) => {
    const angle = ((index + jitter(0.2, index, view)) / count) * TURN + view;
    return [Math.cos(angle) * 15, Math.sin(angle) * 12, 12 + jitter(3, view, index)] as const;
  });
  context.fillStyle = SHADED_WHITE;
  for (const [x, y, radius] of billows) disc(context, x, y, radius);
  disc(context, 0, 0, 16);
  context.globalCompositeOperation = 'source-atop';
  context.fillStyle = '#fff';
  for (const [x, y, radius] of billows) disc(context, x - 2.5, y - 4, radius * 0.95);
  disc(context, -2, -3, 14);
};

export const paintSpark: Brush = (context) => {
  context.fill(new Path2D('M0-23Q2.5-2.5 23 0Q2.5 2.5 0 23Q-2.5 2.5-23 0Q-2.5-2.5 0-23'));
  softDisc(context, 14, 255, (out) => 0.7 * (1 - out) ** 2);
};

export const paintStar: Brush = (context) => {
  const star = radialPath(times(10, (corner) => (corner % 2 ? 9 : 18)));
  context.lineWidth = 6;
  context.stroke(star);
  context.fill(star);
};

/** Flashes solid, then hollows out and flies apart. */
export const paintBurst: Brush = (context, { frame }) => {
  const reach = itemAt([28, 42, 46, 47], frame);
  const hollow = itemAt([0, 0, 19, 30], frame);
  const radii = times(18, (corner) => (corner % 2 ? 0.45 : 0.87 + jitter(0.13, corner)) * reach);
  context.fill(radialPath(radii));
  context.globalCompositeOperation = 'destination-out';
  disc(context, 0, 0, hollow);
};

/** Sweeps from the top, round the right, to the bottom. */
export const paintSlash: Brush = (context, { frame }) => {
  const tail = itemAt([-1.45, -1.45, -0.8, 0.3], frame);
  const head = itemAt([0, 1.15, 1.4, 1.5], frame);
  const thickness = itemAt([14, 25, 17, 7], frame);
  const steps = 32;
  const trace = (along: number, radius: number): void => {
    const angle = tail + (head - tail) * along;
    context.lineTo(Math.cos(angle) * radius - 20, Math.sin(angle) * radius * 0.9);
  };
  for (let step = 0; step <= steps; step++) trace(step / steps, 64);
  for (let step = steps; step >= 0; step--) {
    trace(step / steps, 64 - thickness * Math.sin((step / steps) ** 1.7 * Math.PI));
  }
  context.fill();
};

/** Fills a shape white, with its lower right in shade. */
function fillShaded(context: CanvasRenderingContext2D, path: Path2D): void {
  context.fillStyle = SHADED_WHITE;
  context.fill(path);
  context.clip(path);
  context.translate(-2.5, -3);
  context.fillStyle = '#fff';
  context.fill(path);
}

export const paintChip: Brush = (context, { view }) =>
  fillShaded(context, radialPath(times(4 + view, (corner) => 8 + jitter(3, corner, view))));

export const paintLeaf: Brush = (context) =>
  fillShaded(context, new Path2D('M-11 7Q-9-9 11-7Q9 9-11 7'));

export const paintDrop: Brush = (context) =>
  fillShaded(context, new Path2D('M0-11Q7-1 7 4A7 7 0 0 1-7 4Q-7-1 0-11'));

export const paintFlame: Brush = (context, { time }) => {
  ['#f4502c', '#ffa02e', '#fff0a0'].forEach((colour, layer) => {
    const width = 15 - layer * 4.2;
    const tipX = 6 * wave(time, layer * 0.12);
    const tipY = -26 + layer * 11 + 3 * wave(time * 2, layer * 0.2);
    const waist = -5 * wave(time, 0.15 + layer * 0.12);
    context.fillStyle = colour;
    context.beginPath();
    context.arc(0, 13 + layer * 2, width, 0, Math.PI);
    context.bezierCurveTo(-width, 2, waist - width / 2, -2, tipX, tipY);
    context.bezierCurveTo(waist + width, -4, width, 2, width, 13 + layer * 2);
    context.fill();
  });
  context.fillStyle = '#ffa02e';
  disc(context, 9 * wave(time, 0.4), -10 - time * 19, 3.2 * (1 - time));
};

export const paintGlyph: Brush = (context, { view }) => {
  const glyph = GLYPHS.charAt(view);
  const baseline = 15;
  context.font = '44px "Lilita One"';
  context.textAlign = 'center';
  context.strokeStyle = INK;
  context.lineWidth = 7;
  context.strokeText(glyph, 0, baseline + 2);
  context.strokeText(glyph, 0, baseline);
  context.fillText(glyph, 0, baseline);
};
