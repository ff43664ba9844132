import type { JSX } from 'preact';
import { dailySeed, dayOf } from '../../app/runner/seeds';
import { dayName } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { siegeTryOf, type DailyRecords } from '../../systems/progress/stamps';
import { Icon } from '../kit/Icon';
import './StampCard.css';

const words = TEXT.frontDoor;
const DAYS = 7;
const DAY_MS = 86_400_000;

/** The last seven UTC days, each with a stamp for its siege and one for its run. */
export function StampCard({ daily }: { daily: DailyRecords }): JSX.Element {
  const now = Date.now();
  return (
    <ol class="stamp-card" aria-label={words.stamps}>
      {Array.from({ length: DAYS }, (_, place) => {
        const seed = dailySeed(new Date(now - (DAYS - 1 - place) * DAY_MS));
        const day = dayOf(seed) ?? '';
        const hasSiege = siegeTryOf(daily, seed)?.result !== undefined;
        const hasRun = daily.runs.includes(seed);
        return (
          <li key={seed}>
            <span role="img" aria-label={words.stamp({ day: dayName(day), hasSiege, hasRun })}>
              <b>{dayName(day, { weekday: 'narrow' })}</b>
              <i class={hasSiege ? 'stamped' : ''}>{hasSiege && <Icon name="keep" />}</i>
              <i class={hasRun ? 'stamped run' : ''}>{hasRun && <Icon name="boot" />}</i>
            </span>
          </li>
        );
      })}
    </ol>
  );
}
