import { Color, Vector3 } from 'three';
import { jitter } from '../../../kit/maths';
import { Part } from '../../../kit/part';

const SOOT = new Color('#3d2c3a');
/** How hard a piece must be hit, from 0 to 1, to be scorched and to come off. */
const HARM = { scorches: 0.46, dislodges: 0.72 };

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
  return 0.5 + (Math.sin(5.3 * x + 2.1 * y + 1) + Math.sin(4.7 * z - 2.9 * y + 2.6)) / 5.4;
}

/** Batters a model in place. A third of what comes off is left lying at its foot. */
export function battered(model: Part): Part {
  for (const [index, piece] of model.partsOfKind(Breakable).entries()) {
    const place = piece.getWorldPosition(new Vector3());
    const harm = harmAt(place) + jitter(0.14, index);
    if (harm < HARM.scorches) continue;
    piece.scorch(Math.min(0.8, 0.2 + 2.6 * (harm - HARM.scorches)), index);
    if (harm < HARM.dislodges) continue;
    piece.removeFromParent();
    if (index % 3 > 0) continue;
    piece.at(place.x * 1.12, 0.04, place.z * 1.12).turned(80, index * 47);
    model.add(piece.scaled(0.7));
  }
  return model;
}
