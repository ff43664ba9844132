import { parseArgs } from 'node:util';
import { inputDelays, INPUTS, NO_INPUT } from '../drive/inputDelay';
import { SCREENS } from '../drive/screens';
import { atMost, runCommand, type Report } from './benchmark';
import { insist, Lab } from './browser/Lab';

function measure(): Promise<Report> {
  parseArgs({ options: { json: { type: 'boolean' } } });
  return Lab.use(async (lab) => {
    const game = await lab.newGame({ ...SCREENS.smallSideways, deviceScaleFactor: 1 });
    const controls = Object.values(await inputDelays(game, NO_INPUT));
    const delays = await inputDelays(game, INPUTS);
    insist(game, Math.min(...controls) === Infinity, 'untouched games to look the same');
    const rows = Object.fromEntries(
      Object.entries(delays).map(([name, ticks]) => [name, { ticks }]),
    );
    const verdict = atMost('ticks from input to picture', Math.max(...Object.values(delays)), 1);
    return { rows, verdicts: [verdict], json: delays };
  });
}

await runCommand('npm run bench:input -- [--json]', measure);
