import { Color, Vector3 } from 'three';
import { lerp } from '../../../../../src/systems/core/numbers';
import { jitter } from '../../../kit/maths';
import { Part } from '../../../kit/part';

const SOOT = new Color('#3d2c3a');
/** Fixed shares of a building's pieces, so that a small one looks as hurt as a large one. */
const SHARE = { scorched: 0.55, dislodged: 0.2 };

/** A tile, brick or plank that a battering may scorch, knock askew or bring down. */
class Breakable extends Part {
  constructor(
    private readonly colour: string,
    private readonly make: (colour: string) => Part,
  ) {
    super();
    this.add(make(colour));
  }

  scorch(amount: number, seed: number): void {
    const sooty = new Color(this.colour).lerp(SOOT, amount);
    const tilt = (axis: number): number => jitter(18 * amount, seed, axis);
    this.clear().add(this.make(`#${sooty.getHexString()}`).turned(tilt(0), tilt(1), tilt(2)));
  }
}

export function breakable(colour: string, make: (colour: string) => Part): Part {
  return new Breakable(colour, make);
}

/** Varies smoothly from place to place, so that damage comes in patches rather than speckles. */
function harmAt({ x, y, z }: Vector3): number {
  return Math.sin(5.3 * x + 2.1 * y + 1) + Math.sin(4.7 * z - 2.9 * y + 2.6);
}

/** Batters a model in place. A third of what comes off is left lying at its foot. */
export function battered(model: Part): Part {
  const worstFirst = model
    .partsOfKind(Breakable)
    .map((piece, index) => {
      const place = piece.getWorldPosition(new Vector3());
      return { piece, place, harm: harmAt(place) + jitter(0.75, index) };
    })
    .sort((a, b) => b.harm - a.harm);

  for (const [rank, { piece, place }] of worstFirst.entries()) {
    const share = rank / worstFirst.length;
    if (share >= SHARE.scorched) break;
    piece.scorch(lerp(0.95, 0.32, share / SHARE.scorched), rank);
    if (share >= SHARE.dislodged) continue;
    piece.removeFromParent();
    if (rank % 3 > 0) continue;
    piece.at(place.x * 1.08, 0.04, place.z * 1.08).turned(80, rank * 47);
    model.add(piece.scaled(0.6));
  }
  return model;
}
