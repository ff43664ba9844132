import { parseArgs } from 'node:util';
import type { ScoreCheck } from '../../src/systems/catalog/scoreCheck';
import { replayLink } from './replayLink';

// Replays the link of a run or a siege, and says whether its score is true.
const VERDICTS = {
  right: 'verified',
  wrong: 'wrong',
  illegal: 'its orders are against the rules',
  otherRules: 'unchecked: it was played under other rules',
  tooLong: 'unchecked: its recording stops before the run did',
} satisfies Record<ScoreCheck['verdict'], string>;

const isJson = process.argv.includes('--json');
try {
  const { positionals } = parseArgs({
    options: { json: { type: 'boolean' } },
    allowPositionals: true,
  });
  if (positionals.length === 0)
    throw new Error('Give it a link, in quotes: npm run replay -- "LINK"');
  const replayed = replayLink(positionals.join(' '));
  if (isJson) console.log(JSON.stringify(replayed));
  else
    console.table(
      [replayed, ...replayed.others].map(({ name = '', claimed, score, verdict }) => ({
        mode: replayed.mode,
        name,
        claimed,
        score,
        verdict: VERDICTS[verdict],
      })),
    );
} catch (error) {
  const problem = error instanceof Error ? error.message : String(error);
  if (isJson) console.log(JSON.stringify({ verified: false, problems: [problem] }));
  else console.error(problem);
  process.exitCode = 1;
}
