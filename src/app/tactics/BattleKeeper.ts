import { ticksIn } from '../../systems/core/time';
import { packBattle } from '../../systems/progress/packedBattle';
import type { Save } from '../../systems/progress/save';
import { dropBattles, keepBattle } from '../../systems/progress/savedBattles';
import { isOver } from '../../systems/tactics/battle';
import { randomSeed } from '../runner/seeds';
import type { SessionContext } from '../Session';
import type { Outing } from './Outing';
import type { Table } from './Table';

const DAY_SAVE_TICKS = ticksIn(4);

/** Saves a battle as it is played: after each order at night, every few seconds by day, and on leaving. */
export class BattleKeeper {
  private readonly id: string;
  private revision: number;
  private savedOrders = 0;
  private savedTick: number;
  private savedChanges = 0;
  private ticksSinceSave = 0;
  private isClosed = false;

  constructor(
    private readonly context: SessionContext,
    private readonly outing: Outing,
    private readonly table: Table,
  ) {
    this.id = outing.resumed?.id ?? randomSeed();
    this.revision = outing.resumed?.revision ?? 0;
    this.savedTick = table.battle.ticks;
  }

  tick(): void {
    const { battle, conductor } = this.table;
    const isDue =
      battle.phase === 'day'
        ? ++this.ticksSinceSave >= DAY_SAVE_TICKS
        : conductor.ordersGiven !== this.savedOrders && !conductor.isMidOrder;
    if (isDue) this.save();
  }

  /** A tab in which nothing has happened writes nothing, so it cannot get in another's way. */
  save(): void {
    const { context, outing, table } = this;
    const { conductor } = table;
    if (conductor.isMidOrder) conductor.finishOrder();
    const { battle, history, ordersGiven, changes } = conductor;
    // A night that waits for the player counts ticks too, and those are no news.
    const hasNews =
      changes !== this.savedChanges || (battle.phase === 'day' && battle.ticks !== this.savedTick);
    this.savedOrders = ordersGiven;
    if (this.isClosed || !hasNews || isOver(battle)) return;
    this.savedChanges = changes;
    this.savedTick = battle.ticks;
    this.ticksSinceSave = 0;

    const view = { ...table.camera.view, selected: table.selection.things.map(({ id }) => id) };
    const saved = {
      id: this.id,
      revision: ++this.revision,
      route: outing.route,
      name: outing.mission.name,
      day: battle.day,
      isNight: battle.phase === 'night',
      state: packBattle({ mission: outing.mission, battle, undoPoints: history.undoPoints, view }),
    };
    if (!context.chronicle.write((save) => keepBattle(save, saved))) {
      this.isClosed = true;
      context.report('battleElsewhere');
    } else if (this.revision === 1) {
      // A phone may reload a tab that was out of sight, and should then come back here.
      context.showRoute({ ...outing.route, resume: this.id });
    }
  }

  /** The battle is over or given up, and is saved no more. */
  close(save: Save): void {
    dropBattles(save, ({ id, revision }) => id === this.id && revision === this.revision);
    this.isClosed = true;
  }
}
