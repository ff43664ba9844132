import { wrap } from '../../../../src/systems/core/numbers';
import { noiseAt } from '../../../../src/systems/core/random';
import type { PaintedClip } from '../../kit/definitions';
import { tintOf, toward } from '../../kit/palette';
import { times } from '../../kit/part';
import { disc } from '../brushes';
import { flood, SIDE, swatch } from './ground';
import { fillShard, shardOf } from './shards';

// Seas that are broken into plates. Each is a square that tiles.

const PIXELS = 448;

interface Plate {
  readonly x: number;
  readonly y: number;
  /** The same wherever the plate repeats. */
  readonly id: number;
}

/** `across` plates each way, and two more rings of their repeats. */
function platesOf(across: number, salt: number): Plate[] {
  return times((across + 4) ** 2, (index) => {
    const [column, row] = [(index % (across + 4)) - 2, Math.floor(index / (across + 4)) - 2];
    const id = wrap(column, across) + wrap(row, across) * across;
    const place = (cell: number, axis: number): number =>
      ((cell + 0.1 + 0.8 * noiseAt(id, axis, salt)) * SIDE) / across;
    return { x: place(column, 0), y: place(row, 1), id };
  });
}

/** From 0 to 1, the same from either side of a crack. */
function widthOfCrack(one: Plate, other: Plate): number {
  return noiseAt(Math.min(one.id, other.id), Math.max(one.id, other.id), 5);
}

/** Most cracks have cooled to a dull red, so that the few bright ones do not fight the road. */
export const lava: PaintedClip = swatch(PIXELS, PIXELS, (context) => {
  const plates = platesOf(5, 2);
  const crust = ['#603052', '#552a4e', '#6c3654'];
  const shard = (plate: Plate, margin: number): Path2D =>
    shardOf(plate, plates, (other) => margin + 2.7 * widthOfCrack(plate, other) ** 3 - 0.45);
  flood(context, '#ffd24a');
  for (const plate of plates) fillShard(context, shard(plate, 0), '#ff8a28', 1.5);
  for (const plate of plates) fillShard(context, shard(plate, 1), '#d8402c', 1.7);
  for (const plate of plates) fillShard(context, shard(plate, 1.9), '#93293c', 1.7);
  for (const plate of plates) {
    const colour = tintOf(crust, plate.id);
    fillShard(context, shard(plate, 2.5), '#3a1c3c', 1.3, 0.3);
    fillShard(context, shard(plate, 2.7), toward(colour, '#c0587a', 0.25), 1.3, -0.6);
    fillShard(context, shard(plate, 2.9), colour, 1.3, -0.3);
    times(3, (pit) => {
      const near = (axis: number): number => noiseAt(plate.id, pit, axis) * 6 - 3;
      context.fillStyle = pit === 0 && plate.id % 4 === 0 ? '#f0602c' : '#3f1e40';
      disc(context, plate.x + near(0), plate.y + near(1), 0.35 + 0.2 * pit);
    });
  }
});

/** Dark water under sheets of thin ice, with here and there a small floe. */
export const packIce: PaintedClip = swatch(PIXELS, PIXELS, (context) => {
  const sheets = platesOf(4, 4);
  const thinIce = ['#2c6cb2', '#2763a8', '#3478bc'];
  flood(context, '#1f4f94');
  for (const sheet of sheets) {
    const shard = shardOf(sheet, sheets, (other) => 1.5 + 2.6 * widthOfCrack(sheet, other) ** 2);
    fillShard(context, shard, '#1a4486', 1.2, 0.8);
    fillShard(context, shard, '#5c9fd8', 1.2);
    fillShard(context, shard, tintOf(thinIce, sheet.id), 0.9, 0.2);
    context.save();
    context.clip(shard);
    context.strokeStyle = '#ffffff14';
    for (const [width, shift] of [
      [3, 0],
      [1, 4],
    ] as const) {
      context.lineWidth = width;
      context.stroke(new Path2D(`M${sheet.x + shift - 12} ${sheet.y + 12}l24-24`));
    }
    context.restore();
  }
  const floes = platesOf(11, 6);
  for (const floe of floes.filter(({ id }) => noiseAt(id, 0, 9) < 0.07)) {
    const shard = shardOf(floe, floes, () => 2.2 + 1.2 * noiseAt(floe.id, 1));
    fillShard(context, shard, '#4f9ad6', 1.3, 0.7);
    fillShard(context, shard, '#7fb8e8', 0.6, 0.7);
    fillShard(context, shard, '#c4e2fa', 0.6);
  }
});
