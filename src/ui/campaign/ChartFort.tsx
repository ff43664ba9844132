import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import { PICTURES } from '../../platform/art/generated/pictures';
import type { MissionId } from '../../systems/maps/missions';
import { isOpen, nextMission, starsOn } from '../../systems/progress/campaign';
import type { TacticsRecords } from '../../systems/progress/tacticsRecords';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import { Stars } from '../kit/Stars';
import { pinnedAt, type ChartPoint } from './chartRoute';
import './ChartFort.css';

const words = TEXT.campaign;

interface ChartFortProps {
  readonly map: MissionId;
  readonly records: TacticsRecords;
  readonly point: ChartPoint;
  readonly onPress: () => void;
}

/** A mission's fort over its name: lit once it is won, dark while it is locked. */
export function ChartFort({ map, records, point, onPress }: ChartFortProps): JSX.Element {
  const { name } = TEXT.missions[map];
  const stars = starsOn(records, map);
  const isLocked = !isOpen(records, map);
  const isNext = map === nextMission(records);
  return (
    <div class="chart-fort" style={pinnedAt(point)}>
      <Button
        class={stars > 0 ? 'won' : isNext ? 'next' : ''}
        dimmed={isLocked}
        isFirst={isNext}
        label={isLocked ? words.lockedStop({ name }) : words.stop({ name, stars })}
        onPress={onPress}
      >
        <span class="fort-picture">
          <img src={PICTURES['chart-fort']} alt="" draggable={false} />
          {isLocked && <Icon name="lock" />}
          {isNext && (
            <svg class="fort-pointer" viewBox="0 0 24 24" aria-hidden="true">
              <path d="M8 2h8v9h6L12 22 2 11h6z" />
            </svg>
          )}
        </span>
        <span class="fort-name">
          {name}
          {stars > 0 && <Stars count={stars} />}
        </span>
      </Button>
    </div>
  );
}
