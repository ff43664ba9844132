import type { JSX } from 'preact';
import { partsOfPrize } from '../../app/runner/looks/prizes';
import { RUNNER_LOOKS } from '../../app/runner/looks/runners';
import { TEXT } from '../../locales/text';
import { itemAt } from '../../systems/core/lists';
import type { Milestone, Run } from '../../systems/runner/run';
import { Icon } from '../kit/Icon';
import { prizeWords } from '../wording/road';
import './Journey.css';

const text = TEXT.runner;

/** The latest that fit across a phone. */
const MOST_SHOWN = 5;

/** The road runs from left to right, so its left way is the upper one. */
function wayPath(side: number): string {
  const y = 22 + side * 12;
  return `M0 22h3C12 22 9 ${y} 18 ${y}h12C39 ${y} 36 22 45 22h3`;
}

function MilestoneMark({ milestone }: { milestone: Milestone }): JSX.Element {
  const missed = milestone.isWon ? '' : 'missed';
  if (milestone.kind === 'chase') {
    const words = milestone.isWon ? text.bossDown : text.bossEscaped;
    return (
      <li class={missed}>
        <svg viewBox="0 0 48 44" aria-hidden="true">
          <path d={wayPath(0)} />
        </svg>
        <Icon
          name={milestone.boss}
          label={words({ boss: TEXT.tactics.things[milestone.boss].name })}
        />
      </li>
    );
  }
  const { side, isBold, prize } = milestone.way;
  return (
    <li class={`${isBold ? 'bold' : 'safe'} ${side < 0 ? 'left' : 'right'} ${missed}`}>
      <svg viewBox="0 0 48 44" aria-hidden="true">
        <path class="not-taken" d={wayPath(-side)} />
        <path d={wayPath(side)} />
      </svg>
      <Icon
        name={itemAt(partsOfPrize(prize), 0).icon}
        label={text.wayTaken[milestone.isWon ? 'won' : 'missed']({
          way: text.ways[isBold ? 'bold' : 'safe'],
          prize: prizeWords(prize),
        })}
      />
    </li>
  );
}

/** A small map of a run: the way taken at each fork with its prize, and each boss. */
export function Journey({ run: { journey, kit } }: { run: Run }): JSX.Element | null {
  if (journey.length === 0) return null;
  return (
    <ol class="journey" aria-label={text.journey}>
      {journey.slice(-MOST_SHOWN).map((milestone, index) => (
        <MilestoneMark key={index} milestone={milestone} />
      ))}
      <li class="end" aria-hidden="true">
        <Icon name={RUNNER_LOOKS[kit.runner].icon} />
      </li>
    </ol>
  );
}
