import type { Point } from '../../systems/core/point';
import type { CommandOf } from '../../systems/tactics/commands/command';
import { refusalOf } from '../../systems/tactics/commands/execute';
import type { BattleController } from './BattleController';

export type DialogName =
  | 'menu'
  | 'help'
  | 'callNight'
  | 'endTurn'
  | 'sell'
  | 'upgrade'
  | 'workers'
  | 'offer'
  | 'lastOffer'
  | 'boons'
  | 'tonight';

/** Which dialog covers the battle, if any. */
export class DialogState {
  private name?: DialogName;

  constructor(private readonly controller: BattleController) {}

  get current(): DialogName | undefined {
    return this.name;
  }

  open(name: DialogName): void {
    this.name = name;
    this.controller.refresh();
  }

  close(): void {
    this.name = undefined;
    this.controller.refresh();
  }

  /** Asks whether to give a command, or says why it would be refused. What is too dear can be saved up for. */
  askBefore(command: CommandOf<'callNight' | 'sell' | 'upgrade'>, at?: Point): void {
    const refusal = refusalOf(this.controller.battle, command);
    if (refusal && refusal !== 'tooDear') this.controller.refuse(refusal, at);
    else this.open(command.type);
  }
}
