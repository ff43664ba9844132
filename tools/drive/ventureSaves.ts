// Expeditions and sieges that the bots have played part of, for a browser to go on with.
import { routeOfCharter } from '../../src/app/expedition/readCharter';
import { writeQuery } from '../../src/app/route';
import { Attempt } from '../../src/app/runner/Attempt';
import { routeFor } from '../../src/app/runner/request';
import { routeOfSiege } from '../../src/app/siege/SiegeLink';
import { CONTENT_VERSION } from '../../src/systems/catalog/version';
import { TICKS_PER_SECOND } from '../../src/systems/core/time';
import { arrive, leaveIsland, setOut } from '../../src/systems/expedition/advance';
import { leaveCrossroads } from '../../src/systems/expedition/autopilot';
import {
  isConcluded,
  type Charter,
  type Expedition,
} from '../../src/systems/expedition/expedition';
import { landfallOf } from '../../src/systems/expedition/landfall';
import { createSiegeBattle } from '../../src/systems/expedition/siege';
import { siegeRecordOf } from '../../src/systems/expedition/siegeReplay';
import { keepExpedition } from '../../src/systems/progress/keepExpedition';
import { createSave, encodeSave } from '../../src/systems/progress/save';
import { PLAIN_KIT } from '../../src/systems/runner/content/kit';
import { createAutopilot, steer } from '../../src/systems/runner/fairness/autopilot';
import { writeChallenge, type RunRecord } from '../../src/systems/runner/sharing/challenge';
import { BALANCED, type Style } from '../../src/systems/tactics/autopilot/style';
import { createBattle } from '../../src/systems/tactics/createBattle';
import { fightOut } from '../sim/expeditionBots';

/** Plays on by caravan until `isThere`, or the end. */
export function expeditionUntil(
  charter: Partial<Charter>,
  isThere: (expedition: Expedition) => boolean,
  style: Style = BALANCED,
): Expedition {
  const expedition = setOut({
    seed: 'ash',
    version: CONTENT_VERSION,
    company: 'watch',
    rank: 0,
    ...charter,
  });
  while (!isConcluded(expedition) && !isThere(expedition)) {
    if (expedition.stage === 'crossroads') leaveCrossroads(expedition, style);
    else if (expedition.stage === 'road') arrive(expedition);
    else {
      const { mission, preparation } = landfallOf(expedition);
      const battle = createBattle(mission, 'normal', preparation);
      fightOut(battle, style);
      leaveIsland(expedition, battle);
    }
  }
  return expedition;
}

/** The last is the one that `expeditionQuery` opens. */
export function saveWithExpeditions(
  expeditions: readonly Expedition[],
  save = createSave(),
): string {
  expeditions.forEach((expedition, index) =>
    keepExpedition(save, `staged-${index}`, expedition, Date.UTC(2026, 0, index + 1)),
  );
  return encodeSave(save);
}

export function expeditionQuery(charter: Charter): string {
  return writeQuery(routeOfCharter(charter)).slice(1);
}

/** The bot's siege, as the link that it would send. `forge` may rewrite the record first. */
export function botsSiegeQuery(
  seed: string,
  forge: (record: RunRecord) => RunRecord = (record) => record,
): string {
  const spec = { seed, version: CONTENT_VERSION };
  const battle = createSiegeBattle(spec);
  fightOut(battle, BALANCED);
  const record = forge(siegeRecordOf(seed, battle, 'B'));
  return writeQuery(routeOfSiege(spec, writeChallenge(record))).slice(1);
}

export function firstWonExpedition(): Expedition {
  for (let seed = 1; ; seed++) {
    const expedition = expeditionUntil({ seed: String(seed) }, () => false);
    if (expedition.stage === 'won') return expedition;
  }
}

/** A run by a bot that lets go after so many seconds. */
export function botsRun(name: string, seconds: number): RunRecord {
  const attempt = new Attempt(
    { seed: 'ladder', driver: 'player', kit: PLAIN_KIT },
    { points: 0, distance: 0 },
  );
  const { run } = attempt;
  const pilot = createAutopilot(name);
  while (!run.ending) attempt.step(run.tick < seconds * TICKS_PER_SECOND ? steer(pilot, run) : []);
  return { ...attempt.record, name };
}

/** A run's link that has been passed round three friends. */
export function ladderQuery(): string {
  const rivals = [botsRun('A', 30), botsRun('B', 20), botsRun('C', 10)] as const;
  return writeQuery(routeFor({ kind: 'challenge', rivals })).slice(1);
}
