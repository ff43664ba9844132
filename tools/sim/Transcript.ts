import { createHash } from 'node:crypto';
import type { RunEvent } from '../../src/systems/runner/events';
import type { Run } from '../../src/systems/runner/run';
import type { Battle } from '../../src/systems/tactics/battle';
import type { Events } from '../../src/systems/tactics/events';

const RUN_MILESTONES: readonly RunEvent['type'][] = [
  'gem',
  'powerUp',
  'powerUpEnded',
  'defeat',
  'smash',
  'nearMiss',
  'stumble',
  'shielded',
  'multiplier',
  'handOver',
  'finish',
  'ended',
];

/**
 * A hash of what happened in a game, in terms that a player could see. It leaves out how the state
 * is laid out, so it holds across a refactoring and changes with any rule that the game met.
 */
export class Transcript {
  private readonly sha = createHash('sha256');

  get hash(): string {
    return this.sha.copy().digest('hex').slice(0, 12);
  }

  addBattleEvents(battle: Battle, events: Events): void {
    for (const event of events) {
      const { type } = event;
      if (type === 'harmed') {
        const { amount, cause, edges = [] } = event.harm;
        this.add(battle.ticks, type, event.target, amount, cause, edges);
      } else if (type === 'healed') this.add(battle.ticks, type, event.target, event.amount);
      else if (type === 'stocked')
        this.add(battle.ticks, type, battle.stock.wood, battle.stock.stone, battle.gems);
      else if (type === 'turnBegan' || type === 'duskFell' || type === 'won' || type === 'lost') {
        const { heroes, workers, enemies, buildings, salvage } = battle;
        this.add(battle.ticks, type);
        for (const thing of [...heroes, ...workers, ...enemies, ...buildings, ...salvage])
          this.add(thing.id, thing.kind, thing.x, thing.y, 'health' in thing && thing.health);
      }
    }
  }

  addRunEvents({ tick, distance, score }: Run, events: readonly RunEvent[]): void {
    for (const { type } of events)
      if (RUN_MILESTONES.includes(type)) this.add(tick, type, distance, score.points, score.gems);
  }

  private add(...facts: unknown[]): void {
    this.sha.update(JSON.stringify(facts));
  }
}
