import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { TEXT } from '../../locales/text';
import type { Mission } from '../../systems/tactics/mission';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import { thingDetail } from '../wording/almanac';

const words = TEXT.campaign;

const MOST_FACES = 6;

const { things } = TEXT.tactics;

/** Who and what is on an island, with a line on the one picked. What the player has not met comes first. */
export function Cast({ mission, met }: { mission: Mission; met: readonly string[] }): JSX.Element {
  const horde = mission.waves.flatMap((wave) => wave.map(({ kind }) => kind)).toReversed();
  const all = [...mission.heroes.map(({ kind }) => kind), ...horde, ...mission.buildable];
  const fresh = all.filter((kind) => !met.includes(`island:${kind}`));
  const faces = [...new Set([...fresh, ...horde])].slice(0, MOST_FACES);
  const [picked, pick] = useState(faces[0]);
  return (
    <div class="cast">
      <ul aria-label={words.cast}>
        {faces.map((kind) => (
          <li key={kind}>
            <Button label={things[kind].name} pressed={kind === picked} onPress={() => pick(kind)}>
              <Icon name={kind} />
            </Button>
            {fresh.includes(kind) && <strong class="outlined">{words.fresh}</strong>}
          </li>
        ))}
      </ul>
      {picked && (
        <p class="briefing-note" role="status">
          <strong>{things[picked].name}</strong> {thingDetail(picked)}
        </p>
      )}
    </div>
  );
}
