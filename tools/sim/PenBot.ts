import { itemAt } from '../../src/systems/core/lists';
import { Autopilot } from '../../src/systems/tactics/autopilot/Autopilot';
import { THINK_TICKS } from '../../src/systems/tactics/autopilot/Builder';
import type { Style } from '../../src/systems/tactics/autopilot/style';
import type { Battle } from '../../src/systems/tactics/battle';
import type { Command } from '../../src/systems/tactics/commands/command';
import { refusalOf } from '../../src/systems/tactics/commands/execute';
import { buildingAt } from '../../src/systems/tactics/lookup';
import { cellsAround } from '../../src/systems/tactics/terrain/range';

/** The nearest that anything may be built to a landing. */
const PEN_CELLS = 3;

/**
 * Tries the cheap trick of a cap: it walls tonight's landings in, so that those ashore block the boats
 * behind them, and turns the pens to stone. In all else it plays as `balanced`.
 */
export class PenBot {
  private readonly balanced: Autopilot;

  constructor(style: Style) {
    this.balanced = new Autopilot({ ...style, barriersADay: 0 });
  }

  decide(battle: Battle): Command[] {
    const isDue = battle.phase === 'day' && battle.daylightTicks % THINK_TICKS === 0;
    // The first day's goods go on weapons, without which no pen would be of use.
    const piece = isDue && battle.day > 1 ? this.nextPiece(battle) : undefined;
    return piece ? [piece] : this.balanced.decide(battle);
  }

  private nextPiece(battle: Battle): Command | undefined {
    const used = new Set(battle.waves[battle.day - 1]?.map(({ landing }) => landing));
    const pens = [...used].flatMap((index) => {
      const landing = itemAt(battle.landings, index);
      return cellsAround(battle.board, landing, PEN_CELLS).filter(
        ({ x, y }) => Math.max(Math.abs(x - landing.x), Math.abs(y - landing.y)) === PEN_CELLS,
      );
    });
    const walls = pens.map((at): Command => ({ type: 'build', kind: 'wall', at, facing: 0 }));
    const stone = pens.flatMap((at): Command[] => {
      const wall = buildingAt(battle, at);
      return wall?.kind === 'wall' ? [{ type: 'upgrade', building: wall.id }] : [];
    });
    return [...walls, ...stone].find((command) => !refusalOf(battle, command));
  }
}
