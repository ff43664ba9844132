import { ventureVersionIn } from '../../src/app/expedition/readCharter';
import { readRoute } from '../../src/app/route';
import type { ScoreCheck } from '../../src/systems/catalog/scoreCheck';
import { LINK_LIMITS } from '../../src/systems/core/linkLimits';
import { runToEnd } from '../../src/systems/core/steps';
import { checkSiege } from '../../src/systems/expedition/siegeReplay';
import { leadingChallenges } from '../../src/systems/runner/sharing/challenge';
import { checkRun } from '../../src/systems/runner/sharing/checkRun';

export interface Replayed {
  readonly mode: 'runner' | 'siege';
  /** What the orders give, or null if they could not be played. */
  readonly score: number | null;
  readonly claimed: number;
  readonly verified: boolean;
  readonly verdict: ScoreCheck['verdict'];
  readonly name?: string;
  /** The other runs of a ladder. */
  readonly others: readonly Omit<Replayed, 'mode' | 'others'>[];
}

/** Takes a link whole or from its `?`, reads it as the game does, and replays it. Throws if it holds no score. */
export function replayLink(link: string): Replayed {
  const route = readRoute(link.trim().replace(/^[^?=]*\?/, '?'));
  if ((route.mode !== 'runner' && route.mode !== 'siege') || route.challenge === undefined)
    throw new Error('This is not the link of a finished run or siege: it has no challenge in it.');
  if (route.challenge.length > LINK_LIMITS.read)
    throw new Error(
      `This link is over ${LINK_LIMITS.read} characters, and the game writes none like that.`,
    );

  const { mode } = route;
  const version = ventureVersionIn(route, () => undefined);
  const [first, ...others] = leadingChallenges(route.seed ?? '', route.challenge).map((record) => {
    const { score, verdict } = runToEnd<ScoreCheck>(
      mode === 'siege' ? checkSiege(version, record) : checkRun(record),
    );
    return {
      score,
      claimed: record.points,
      verified: verdict === 'right',
      verdict,
      name: record.name,
    };
  });
  if (!first) throw new Error('This link was cut short or changed on its way here.');
  return { mode, ...first, others };
}
