import { parseArgs } from 'node:util';
import { CONTENT_VERSION } from '../../src/systems/catalog/version';
import { itemAt, keysOf } from '../../src/systems/core/lists';
import { COMPANY_IDS } from '../../src/systems/expedition/companies';
import { PICKS } from '../../src/systems/tactics/autopilot/style';
import { TOP_RANK } from '../../src/systems/tactics/content/effects/ranks';
import { EXPEDITION_BOTS, playExpedition } from './expeditionBots';
import { summarise } from './expeditionTable';
import { oneOf, seedsOption } from './options';

const USAGE =
  'npm run sim:expedition -- [--from SEED] [--seeds N] [--bot balanced|novice] [--company ID|all] [--picks best|random|none] [--rank N] [--caravan] [--timed] [--json]';

function simulate(): void {
  const { values } = parseArgs({
    options: {
      from: { type: 'string', default: '1' },
      seeds: { type: 'string', default: '6' },
      bot: { type: 'string', default: 'balanced' },
      company: { type: 'string', default: 'all' },
      picks: { type: 'string', default: 'best' },
      rank: { type: 'string', default: '0' },
      caravan: { type: 'boolean', default: false },
      timed: { type: 'boolean', default: false },
      json: { type: 'boolean' },
    },
  });
  const company = oneOf('company', values.company, [...COMPANY_IDS, 'all']);
  const rank = Number(
    oneOf(
      'rank',
      values.rank,
      Array.from({ length: TOP_RANK + 1 }, (_, each) => String(each)),
    ),
  );
  const orders = {
    bot: oneOf('bot', values.bot, keysOf(EXPEDITION_BOTS)),
    picks: oneOf('picks', values.picks, PICKS),
    byCaravan: values.caravan,
    isTimed: values.timed,
  };
  const runs = seedsOption(values.from, values.seeds).map((seed, index) =>
    playExpedition(
      {
        seed,
        version: CONTENT_VERSION,
        rank,
        company: company === 'all' ? itemAt(COMPANY_IDS, index % COMPANY_IDS.length) : company,
      },
      orders,
    ),
  );
  const summary = summarise(runs);
  if (values.json) {
    console.log(JSON.stringify({ runs, summary }));
    return;
  }
  console.table(
    runs.map(({ seed, company, won, nights, aims, boss, defeat, boons }) => ({
      seed,
      company,
      won,
      nights,
      aims: aims.join(' '),
      boss,
      defeat,
      boons: boons.length,
    })),
  );
  console.log(summary);
}

try {
  simulate();
} catch (error) {
  console.error(`${error instanceof Error ? error.message : String(error)}\n${USAGE}`);
  process.exitCode = 1;
}
