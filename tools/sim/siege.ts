import { parseArgs } from 'node:util';
import { writeQuery } from '../../src/app/route';
import { dailySeed } from '../../src/app/runner/seeds';
import { routeOfSiege } from '../../src/app/siege/SiegeLink';
import { CONTENT_VERSION } from '../../src/systems/catalog/version';
import { itemAt } from '../../src/systems/core/lists';
import { createSiegeBattle, siegeScore } from '../../src/systems/expedition/siege';
import { siegeRecordOf } from '../../src/systems/expedition/siegeReplay';
import { writeChallenge } from '../../src/systems/runner/sharing/challenge';
import { BALANCED, buildingOnly, type Style } from '../../src/systems/tactics/autopilot/style';
import { replayLink } from '../replay/replayLink';
import { fightOut } from './expeditionBots';

// Shows that each day's siege can be won, by having the bots win it and replaying their links.
const USAGE = 'npm run sim:siege -- [--from YYYY-MM-DD] [--days N] [--json]';
const DAY_MS = 86_400_000;

/** Tried in turn until one wins, as a player who practises would try another plan. */
const PLANS: readonly Style[] = [1, 0, 4].flatMap((barriersADay) =>
  (['best', 'random'] as const).flatMap((picks) =>
    [
      BALANCED,
      ...(['tower', 'ballista', 'catapult'] as const).map((weapon) =>
        buildingOnly(BALANCED, [weapon, 'spikes', 'springPlate', 'wall']),
      ),
    ].map((style) => ({ ...style, picks, barriersADay })),
  ),
);

interface DayReport {
  readonly seed: string;
  readonly won: boolean;
  readonly tries: number;
  readonly score: number;
  readonly verified: boolean;
  readonly linkLength: number;
}

function besiege(seed: string): DayReport {
  const spec = { seed, version: CONTENT_VERSION };
  for (let tries = 1; ; tries++) {
    const battle = createSiegeBattle(spec);
    fightOut(battle, itemAt(PLANS, tries - 1));
    const won = battle.phase === 'won';
    if (!won && tries < PLANS.length) continue;
    const link = writeQuery(routeOfSiege(spec, writeChallenge(siegeRecordOf(seed, battle))));
    return {
      seed,
      won,
      tries,
      score: siegeScore(battle),
      verified: replayLink(link).verified,
      linkLength: link.length,
    };
  }
}

function simulate(): void {
  const { values } = parseArgs({
    options: {
      from: { type: 'string' },
      days: { type: 'string', default: '365' },
      json: { type: 'boolean' },
    },
  });
  const start = values.from === undefined ? Date.now() : Date.parse(values.from);
  if (Number.isNaN(start)) throw new Error(`--from takes a date, not "${values.from}".`);
  if (!/^[1-9]\d{0,3}$/.test(values.days))
    throw new Error(`--days takes a whole number from 1 to 9999, not "${values.days}".`);
  const days = Array.from({ length: Number(values.days) }, (_, day) =>
    besiege(dailySeed(new Date(start + day * DAY_MS))),
  );
  const failed = days.filter(({ won, verified }) => !won || !verified);
  const summary = {
    days: days.length,
    wonAtFirstTry: days.filter(({ won, tries }) => won && tries === 1).length,
    notWonOrNotVerified: failed.map(({ seed }) => seed),
    longestLink: Math.max(...days.map(({ linkLength }) => linkLength)),
  };
  console.log(values.json ? JSON.stringify({ days, summary }) : summary);
  if (failed.length > 0) process.exitCode = 1;
}

try {
  simulate();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  process.exitCode = 1;
}
