import type { Battle } from '../../src/systems/tactics/battle';
import type { Events } from '../../src/systems/tactics/events';
import { byId, standingHeroes } from '../../src/systems/tactics/lookup';

type Counts = Record<string, number>;

function bump(counts: Counts, name: string): void {
  counts[name] = (counts[name] ?? 0) + 1;
}

/** What a game made use of, to show what is never worth using or always best. */
export class Usage {
  readonly buildings: Counts = {};
  readonly actions: Counts = {};
  /** Hero turns ended in each stance. */
  readonly stances: Counts = {};
  /** Blows taken by each hero. */
  readonly hits: Counts = {};

  countStances(battle: Battle): void {
    for (const { kind, drawn } of standingHeroes(battle))
      bump(this.stances, `${kind} ${drawn ? 'drawn' : 'sheathed'}`);
  }

  describe(): string {
    const lines = (['buildings', 'actions', 'stances', 'hits'] as const).map((topic) => {
      const counts = Object.entries(this[topic]).map(([name, count]) => `${name} ${count}`);
      return `  ${topic.padEnd(10)}${counts.sort().join(', ') || 'none'}`;
    });
    return lines.join('\n');
  }

  count(battle: Battle, events: Events): void {
    for (const event of events) {
      if (event.type === 'built') bump(this.buildings, event.building.kind);
      if (event.type === 'upgraded') bump(this.buildings, `${event.building.kind} II`);
      if (event.type === 'acted') bump(this.actions, event.action);
      if (event.type === 'lifted' && event.kind !== 'crate')
        bump(this.actions, `lift ${event.kind}`);
      const hero = event.type === 'harmed' ? byId(battle.heroes, event.target) : undefined;
      if (hero) bump(this.hits, hero.kind);
    }
  }
}
