import { glowing, PAINT, type Paint } from '../../../kit/palette';
import { around, group, holdout, Part, type Pieces } from '../../../kit/part';
import { ball, box, cone, cylinder, lump, taper } from '../../../kit/shapes';

/** Something that looks one way by day and glows at night. */
class Lamp extends Part {
  constructor(
    byDay: Pieces,
    readonly atNight: Pieces,
  ) {
    super();
    this.add(group(byDay));
  }
}

export function lamp(byDay: Pieces, atNight: Pieces): Part {
  return new Lamp(byDay, atNight);
}

/** A pane that is lit from within at night. */
export function glass(dayPaint: Paint, make: (paint: Paint) => Part): Part {
  return lamp(make(dayPaint), make(PAINT.lamplight));
}

/** Only the model's lamps, alight, with the rest of it held out. */
export function lightsOf(model: Part): Part {
  const lights = model.partsOfKind(Lamp).map((source) => {
    const light = group(source.atNight);
    source.updateWorldMatrix(true, false);
    light.applyMatrix4(source.matrixWorld);
    source.removeFromParent();
    return light;
  });
  return group(holdout(model), lights);
}

/** Centred on its glass. */
export function lantern(pane: Part = glass(glowing('#f5cf7a'), lanternPane)): Part {
  return group(
    pane,
    cone(PAINT.iron, 0.07, 0.06, 4).at(0, 0.105, 0),
    box(PAINT.iron, 0.1, 0.025, 0.1).at(0, -0.08, 0),
  );
}

export function lanternPane(paint: Paint): Part {
  return taper(paint, 0.06, 0.075, 0.15, 4);
}

/** Hangs from a wall that faces +z. */
export function wallLantern(): Part {
  return group(box(PAINT.iron, 0.025, 0.025, 0.13).at(0, 0.14, 0.06), lantern().at(0, 0, 0.1));
}

export function brazier(): Part {
  const flame = group(
    ball(glowing('#ffb03a'), 0.08).at(0, 0.19, 0),
    cone(PAINT.lamplight, 0.07, 0.2).at(0, 0.32, 0),
  );
  return group(
    cylinder(PAINT.iron, 0.035, 0.08, 6).at(0, 0.04, 0),
    taper(PAINT.gold, 0.05, 0.11, 0.08, 8).at(0, 0.11, 0),
    lamp(
      around(3, (coal) => lump(PAINT.darkRed, 0.045, coal, 10).at(0, 0.16, 0.04)),
      flame,
    ),
  );
}
