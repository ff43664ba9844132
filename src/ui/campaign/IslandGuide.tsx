import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import { Entry } from '../kit/Entry';
import { thingDetail } from '../wording/almanac';
import type { CastMember } from './castOf';

const words = TEXT.campaign;

/** A line on each of an island's cast. */
export function IslandGuide({ cast }: { cast: readonly CastMember[] }): JSX.Element {
  return (
    <ul class="island-guide" aria-label={words.cast}>
      {cast.map(({ kind, isFresh }) => (
        <li key={kind}>
          <Entry icon={kind} name={TEXT.tactics.things[kind].name} detail={thingDetail(kind)}>
            {isFresh && <strong class="fresh outlined">{words.fresh}</strong>}
          </Entry>
        </li>
      ))}
    </ul>
  );
}
