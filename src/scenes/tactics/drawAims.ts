import { objectiveTargets } from '../../app/tactics/aimTargets';
import { ENEMY_LOOKS } from '../../app/tactics/looks/enemies';
import { isUnit, statureOf } from '../../app/tactics/things';
import { offsetBy, SIDES, stepAcross, turnSide } from '../../systems/core/compass';
import { objectivesLeft } from '../../systems/tactics/aims';
import type { Battle, Boat } from '../../systems/tactics/battle';
import { nestsOf } from '../../systems/tactics/lookup';
import { cellAt } from '../../systems/tactics/terrain/board';
import { DEPTH } from './DrawOrder';
import { COLOUR } from './palette';
import type { Stage } from './Stage';

/** The boat, the ashes of nests, and a pointer over each thing that an errand still needs. */
export function drawAims(stage: Stage, battle: Battle): void {
  if (battle.boat) drawBoat(stage, battle, battle.boat);
  battle.landings.forEach((place, index) => {
    if (place.nest && !nestsOf(battle).some(({ landing }) => landing === index))
      stage.stand(
        stage.clip('nest/destroyed').still(),
        place,
        { scale: ENEMY_LOOKS.nest.scale },
        -0.3,
      );
  });
  for (const thing of objectiveTargets(battle).filter((target) => !isUnit(target))) {
    const { x, y } = stage.foot(thing);
    const lift = statureOf(thing) + 26 + 10 * stage.pulse();
    stage.painter.sprite(stage.clip('marker/pointer').still(), x, y - lift, DEPTH.signs, {
      scale: stage.signScale,
      tint: COLOUR.selected,
    });
  }
}

/** It lies side on to the shore, with the bells that it has taken on deck. */
function drawBoat(stage: Stage, battle: Battle, boat: Boat): void {
  const shore =
    SIDES.find(
      (side) => cellAt(stage.board, offsetBy(boat, stepAcross(side))).ground !== 'water',
    ) ?? 0;
  const style = { rotation: 0.03 * Math.sin(stage.time * 1.2), tint: stage.light.at(boat, 0.6) };
  stage.shadow(boat, 1.7);
  stage.stand(
    stage.clip('bell/boat').still(turnSide(shore + 1, stage.projection.turn)),
    boat,
    style,
  );
  for (let bell = 0; bell < Math.min(2, boat.bells - objectivesLeft(battle)); bell++) {
    const place = offsetBy(boat, stepAcross(turnSide(shore + 1, 0)), bell === 0 ? -0.35 : 0.35);
    const { x, y } = stage.foot(place);
    const depth = stage.projection.nearness(boat) + 0.01;
    stage.painter.sprite(stage.clip('props/bell').still(), x, y - 20, depth, {
      ...style,
      scale: 0.7,
    });
  }
}
