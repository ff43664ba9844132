import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import type { IconName } from '../../platform/art/generated/icons';
import { itemAt } from '../../systems/core/lists';
import { destinationOf, destinationsOf, lastBossOf } from '../../systems/expedition/destinations';
import {
  islandsHeld,
  NIGHTS_BY_LEG,
  prizesOf,
  type Expedition,
  type Leg,
} from '../../systems/expedition/expedition';
import { outpostAt } from '../../systems/expedition/outpostCache';
import type { Aim } from '../../systems/tactics/mission';
import { MapChart } from '../chart/MapChart';
import { Icon } from '../kit/Icon';
import { nameOf } from '../wording/almanac';
import { islandName } from '../wording/islandName';
import { describePrize } from './describePrize';
import './JourneyChart.css';

const words = TEXT.expedition;

const AIM_ICONS: Readonly<Record<Aim, IconName>> = {
  hold: 'keep',
  protect: 'beacon',
  bell: 'bell',
  nests: 'nest',
  boss: 'skull',
};

/** A road from left to right with its two forks. The upper way of each is the bold one. */
function RoadLine({ leg }: { leg?: Leg }): JSX.Element {
  const way = (fork: number, isBold: boolean): string =>
    `M${2 + fork * 16} 14q8 ${isBold ? -20 : 20} 16 0`;
  return (
    <svg viewBox="0 0 36 28" aria-hidden="true">
      {[0, 1].map((fork) => (
        <path key={fork} d={way(fork, true) + way(fork, false)} />
      ))}
      {leg?.road &&
        [0, 1].map((fork) => {
          const isBold = leg.road?.bold[fork] === true;
          return <path key={fork} class={isBold ? 'bold' : 'safe'} d={way(fork, isBold)} />;
        })}
    </svg>
  );
}

function Stop({ expedition, index }: { expedition: Expedition; index: number }): JSX.Element {
  const { legs, stage } = expedition;
  const leg = legs[index];
  const isLast = index === NIGHTS_BY_LEG.length - 1;
  const boss = lastBossOf(expedition);
  if (!leg) {
    const { region } = itemAt(itemAt(destinationsOf(expedition), index), 0);
    const label = isLast
      ? words.bossWaits({ boss: nameOf({ kind: boss }) })
      : words.uncharted({ region: TEXT.regions[region] });
    return (
      <li class={`ahead ${region}`}>
        <RoadLine />
        <div class="journey-isle">
          <Icon name={isLast ? boss : 'compass'} label={label} />
        </div>
        <strong class="outlined">{isLast ? nameOf({ kind: boss }) : TEXT.regions[region]}</strong>
      </li>
    );
  }
  const destination = destinationOf(expedition, index);
  const island = outpostAt(destination);
  const isHeld = index < islandsHeld(expedition);
  const isHere = index === legs.length - 1 && (stage === 'road' || stage === 'island');
  return (
    <li class={isHere ? `here ${stage}` : ''}>
      <RoadLine leg={leg} />
      <div class="journey-isle">
        <MapChart mission={island} width={320} />
        <span class="journey-mark">
          {isHeld ? (
            <Icon name="star" label={words.outcome.won} />
          ) : (
            <Icon name={isHere ? (destination.boss ?? AIM_ICONS[destination.aim]) : 'skull'} />
          )}
        </span>
      </div>
      {isHere && (
        <span class="journey-token">
          <Icon name={leg.runner} />
        </span>
      )}
      <strong class="outlined">{islandName(island.name)}</strong>
      <span class="journey-prizes">
        {leg.road?.byCaravan && <Icon name="caravan" label={words.caravan} />}
        {prizesOf(leg).map((prize, place) => {
          const { icon, name } = describePrize(prize);
          return <Icon key={place} name={icon} label={name} />;
        })}
      </span>
    </li>
  );
}

/** The three legs: each road with the ways that were taken, and each island that is known. */
export function JourneyChart({ expedition }: { expedition: Expedition }): JSX.Element {
  return (
    <ol class="journey-chart" aria-label={words.chart}>
      {NIGHTS_BY_LEG.map((_, index) => (
        <Stop key={index} expedition={expedition} index={index} />
      ))}
    </ol>
  );
}
