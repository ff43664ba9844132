import type { Box } from '../../../app/tactics/boxes';
import { sumOf } from '../../../systems/core/lists';
import { clamp } from '../../../systems/core/numbers';
import { onceEach } from '../../../systems/core/onceEach';
import { distanceBetween, pointBetween } from '../../../systems/core/point';
import { cropped, type Frame } from '../../drawing/Clip';
import { INK, WHITE, withAlpha } from '../../drawing/colour';
import { DEPTH } from '../DrawOrder';
import { COLOUR } from '../palette';
import type { Stage } from '../Stage';
import type { Chip, Label } from './label';

/** In the stage's label pixels. */
const SIZE = {
  height: 18,
  padding: 4.5,
  digit: 8.2,
  sign: 6.4,
  icon: 11,
  bareIcon: 19,
  overlap: 1.5,
  tail: 6,
};
/** The heights in pixels at which a plate and a digit's font are baked. */
const BAKED = { plate: 38, font: 44 };
const FONT_SIZE = 15;
const SMALL_FONT_SIZE = 12;
/** Each end of a plate is this share of its picture. */
const PLATE_END = 0.4;

export const LABEL_HEIGHT = SIZE.height;
export const TAIL_LENGTH = SIZE.tail;

function textWidth(text = ''): number {
  return /^[+-]/.test(text) ? SIZE.sign + (text.length - 1) * SIZE.digit : text.length * SIZE.digit;
}

function chipWidth({ icon, text, plate }: Chip): number {
  if (!plate) return SIZE.bareIcon + (text ? SIZE.padding : 0);
  return SIZE.padding * 2 + textWidth(text) + (icon ? SIZE.icon + (text ? 1 : 0) : 0);
}

/** In label pixels. */
export function labelWidth(chips: readonly Chip[]): number {
  return sumOf(chips, chipWidth) - SIZE.overlap * (chips.length - 1);
}

const piecesOf = onceEach((plate: Frame) =>
  [0, PLATE_END, 1 - PLATE_END].map((left, index, lefts): Frame => {
    const piece = cropped(plate, { left, right: lefts[index + 1] ?? 1, top: 0, bottom: 1 });
    return { ...piece, pivotX: 0 };
  }),
);

function drawPlate(
  stage: Stage,
  pixel: number,
  { clip, tint }: NonNullable<Chip['plate']>,
  left: number,
  y: number,
  width: number,
): void {
  const frame = stage.clip(clip).still();
  const scale = (SIZE.height * pixel) / BAKED.plate;
  const end = Math.min(frame.width * PLATE_END * scale, width / 2);
  let x = left;
  piecesOf(frame).forEach((piece, index) => {
    const span = index === 1 ? width - end * 2 : end;
    stage.painter.stamp(
      piece,
      x,
      y,
      DEPTH.signs,
      span / piece.width,
      scale,
      0,
      withAlpha(tint, 1),
      0,
    );
    x += span;
  });
}

/** Any picture, centred on a point and scaled to fit a square. */
function drawIcon(
  stage: Stage,
  frame: Frame,
  x: number,
  y: number,
  side: number,
  tint = WHITE,
): void {
  const scale = side / Math.max(frame.width, frame.height);
  const left = x + (frame.pivotX - frame.width / 2) * scale;
  const top = y + (frame.pivotY - frame.height / 2) * scale;
  stage.painter.stamp(frame, left, top, DEPTH.signs, scale, scale, 0, withAlpha(tint, 1), 0);
}

function drawChip(stage: Stage, pixel: number, chip: Chip, left: number, y: number): void {
  const { icon, iconTint, iconView, isIconLarge, text, plate } = chip;
  const width = chipWidth(chip) * pixel;
  const padding = plate ? SIZE.padding * pixel : 0;
  if (plate) drawPlate(stage, pixel, plate, left, y, width);
  if (icon) {
    const side = (plate ? SIZE.icon : SIZE.bareIcon) * pixel;
    const frame = stage.clip(icon).still(iconView);
    drawIcon(
      stage,
      frame,
      left + padding + side / 2,
      y,
      side * (isIconLarge ? 1.9 : plate ? 1.25 : 1),
      iconTint,
    );
  }
  if (text && !plate) {
    const style = { scale: (SMALL_FONT_SIZE * pixel) / BAKED.font, tint: COLOUR.selected };
    stage.painter.glyphs(
      text,
      left + (SIZE.bareIcon - 2) * pixel,
      y + 4.5 * pixel,
      DEPTH.signs,
      style,
    );
  } else if (text) {
    const x = left + width - padding - (textWidth(text) * pixel) / 2;
    stage.painter.glyphs(text, x, y, DEPTH.signs, { scale: (FONT_SIZE * pixel) / BAKED.font });
  }
}

/** A label in its box, with a tail to what it belongs to. */
export function drawLabel(stage: Stage, { anchor, chips }: Label, box: Box): void {
  const { painter } = stage;
  const pixel = box.height / SIZE.height;
  const y = box.y + box.height / 2;
  const inset = Math.min(box.width / 2, SIZE.height * pixel * 0.6);
  const root = { x: clamp(anchor.x, box.x + inset, box.x + box.width - inset), y };
  const length = distanceBetween(root, anchor);
  const plate = chips.find((chip) => chip.plate)?.plate;
  // A bare picture needs a tail only if it has had to move away.
  if (length > box.height * (plate ? 0.6 : 1.1)) {
    const tint = plate?.tint ?? COLOUR.elite;
    const white = stage.clip('fx/white').still();
    for (const [half, colour, beyond] of [
      [7, INK, 3],
      [4.6, tint, 0],
    ] as const) {
      const dx = ((anchor.y - root.y) / length) * half * pixel;
      const dy = ((root.x - anchor.x) / length) * half * pixel;
      const tip = pointBetween(root, anchor, 1 + (beyond * pixel) / length);
      const corners = [
        { x: root.x + dx, y: root.y + dy },
        tip,
        tip,
        { x: root.x - dx, y: root.y - dy },
      ] as const;
      painter.quad(white, corners, DEPTH.signs - 1, { tint: colour });
    }
  }
  let left = box.x;
  for (const chip of chips) {
    drawChip(stage, pixel, chip, left, y);
    left += (chipWidth(chip) - SIZE.overlap) * pixel;
  }
}
