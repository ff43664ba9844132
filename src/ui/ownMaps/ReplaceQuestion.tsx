import type { JSX } from 'preact';
import type { Edit } from '../../app/ownMaps/importMaps';
import { withCommas } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { MapChart } from '../chart/MapChart';
import { Confirm } from '../kit/Confirm';

const words = TEXT.ownMaps;

interface ReplaceQuestionProps {
  readonly edit: Edit;
  readonly onReplace: () => void;
  readonly onKeepBoth: () => void;
}

/** Shows a map that is here beside another version of it, and asks which to keep. */
export function ReplaceQuestion(props: ReplaceQuestionProps): JSX.Element {
  const { earlier, incoming } = props.edit;
  const versions = [
    [words.yours, earlier.mission],
    [words.inFile, incoming.mission],
  ] as const;
  return (
    <Confirm
      title={words.replaceAsk}
      yes={words.replace}
      no={words.keepBoth}
      onYes={props.onReplace}
      onNo={props.onKeepBoth}
    >
      <p>{words.replaceDetail({ name: earlier.mission.name })}</p>
      <div class="own-versions">
        {versions.map(([caption, mission]) => (
          <figure key={caption}>
            <MapChart mission={mission} width={480} />
            <figcaption>
              <strong>{caption}</strong>
              {withCommas([
                words.nights({ count: mission.waves.length }),
                words.enemies({ count: mission.waves.flat().length }),
              ])}
            </figcaption>
          </figure>
        ))}
      </div>
    </Confirm>
  );
}
