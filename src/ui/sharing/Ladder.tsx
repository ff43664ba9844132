import type { JSX } from 'preact';
import { pointsOf, type Rung } from '../../app/runner/Ladder';
import { GHOST_COLOURS } from '../../app/runner/looks/runners';
import { number } from '../../locales/format';
import { say, TEXT } from '../../locales/text';
import type { ScoreCheck } from '../../systems/catalog/scoreCheck';
import type { RunRecord } from '../../systems/runner/sharing/challenge';
import { marked } from '../wording/road';
import './sharing.css';

const words = TEXT.sharing;

/** What a replay has said of a claim. */
export function CheckNote({
  claimed,
  check,
}: {
  claimed: number;
  check?: ScoreCheck;
}): JSX.Element {
  return (
    <small class={`check-note ${check?.verdict ?? ''}`} role="status">
      {check
        ? say(words.checks[check.verdict], { claimed, score: check.score ?? 0 })
        : words.checking}
    </small>
  );
}

interface LadderProps {
  readonly rungs: readonly Rung[];
  /** In the link's order, which gives each ghost its colour. */
  readonly ghosts: readonly RunRecord[];
  readonly ownPoints?: number;
}

/** The runs that a link has brought, best first, with the player's among them once it is run. */
export function LadderList({ rungs, ghosts, ownPoints }: LadderProps): JSX.Element {
  const rows = [
    ...rungs.map((rung) => ({ rung, points: pointsOf(rung) })),
    ...(ownPoints === undefined ? [] : [{ rung: undefined, points: ownPoints }]),
  ].sort((a, b) => b.points - a.points);
  return (
    <ol class="ladder" aria-label={words.ladder}>
      {rows.map(({ rung, points }, place) => {
        const colour = rung && GHOST_COLOURS[ghosts.indexOf(rung.record)];
        return (
          <li key={place} class={rung ? '' : 'own'}>
            <i
              style={
                colour ? { background: `#${colour.toString(16).padStart(6, '0')}` } : undefined
              }
            />
            <bdi>{rung ? (rung.record.name ?? words.friend) : words.you}</bdi>
            <strong>{marked(number(points), rung?.record.slowed)}</strong>
            {rung && (rung.check?.verdict !== 'right' || ownPoints === undefined) && (
              <CheckNote claimed={rung.record.points} check={rung.check} />
            )}
          </li>
        );
      })}
    </ol>
  );
}
