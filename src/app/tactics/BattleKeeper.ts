import { ticksIn } from '../../systems/core/time';
import { packBattle } from '../../systems/progress/packedBattle';
import type { Save } from '../../systems/progress/save';
import { dropBattles, keepBattle, type SavedBattle } from '../../systems/progress/savedBattles';
import { isOver } from '../../systems/tactics/battle';
import type { Route } from '../route';
import { randomSeed } from '../runner/seeds';
import type { SessionContext } from '../Session';
import type { Outing } from './Outing';
import type { Table } from './Table';

const DAY_SAVE_TICKS = ticksIn(4);

type PackedBattle = Omit<SavedBattle, 'id' | 'revision' | 'checksum'>;

/** Saves a battle as it is played: after each order at night, every few seconds by day, and on leaving. */
export class BattleKeeper {
  private readonly id: string;
  private revision: number;
  private savedOrders = 0;
  private savedTick: number;
  private savedChanges = 0;
  private ticksSinceSave = 0;
  private isClosed = false;
  private morning?: PackedBattle;

  constructor(
    private readonly context: SessionContext,
    private readonly outing: Outing,
    private readonly table: Table,
  ) {
    this.id = outing.resumed?.id ?? randomSeed();
    this.revision = outing.resumed?.revision ?? 0;
    this.savedTick = table.battle.ticks;
    this.noteMorning();
  }

  /** The day that a lost battle can go back to. */
  get dayToRetry(): number | undefined {
    return this.morning?.day;
  }

  /** A first day is only a fresh start, and a skirmish's record must be of one try. */
  noteMorning(): void {
    const { phase, day } = this.table.battle;
    if (phase === 'day' && day > 1 && !this.outing.skirmish) this.morning = this.pack();
  }

  /** Saves the last morning as a battle of its own, and gives the way to it. */
  reopenMorning(): Route {
    const { morning, context, outing } = this;
    if (!morning) return outing.route;
    const id = randomSeed();
    context.profile.update((save) => keepBattle(save, { ...morning, id, revision: 1 }));
    return { ...outing.route, resume: id };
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
    const { battle, ordersGiven, changes } = conductor;
    // A night that waits for the player counts ticks too, and those are no news.
    const hasNews =
      changes !== this.savedChanges || (battle.phase === 'day' && battle.ticks !== this.savedTick);
    this.savedOrders = ordersGiven;
    if (this.isClosed || !hasNews || isOver(battle)) return;
    this.savedChanges = changes;
    this.savedTick = battle.ticks;
    this.ticksSinceSave = 0;

    const saved = { ...this.pack(), id: this.id, revision: ++this.revision };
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

  private pack(): PackedBattle {
    const { mission, route } = this.outing;
    const { battle, camera, selection, conductor } = this.table;
    const view = { ...camera.view, selected: selection.things.map(({ id }) => id) };
    return {
      route,
      name: mission.name,
      day: battle.day,
      isNight: battle.phase === 'night',
      state: packBattle({ mission, battle, undoPoints: conductor.history.undoPoints, view }),
    };
  }
}
