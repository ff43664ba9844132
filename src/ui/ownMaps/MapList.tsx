import type { JSX } from 'preact';
import { MOST_MAPS, type MapLibrary } from '../../app/ownMaps/MapLibrary';
import { TEXT } from '../../locales/text';
import { MapChart } from '../chart/MapChart';
import { Button } from '../kit/Button';

const words = TEXT.ownMaps;

interface MapListProps {
  readonly library: MapLibrary;
  readonly onOpen: (id: string) => void;
}

export function MapList({ library, onOpen }: MapListProps): JSX.Element {
  const [kept, unkept] = [library.kept.value, library.unkept.value];
  const maps = [...unkept, ...kept.filter(({ id }) => !unkept.some((map) => map.id === id))];
  if (maps.length === 0) return <p>{words.pitch}</p>;
  return (
    <>
      <div class="own-shelf">
        {maps.map((map) => (
          <Button key={map.id} colour="blue" onPress={() => onOpen(map.id)}>
            <MapChart mission={map.mission} width={320} />
            <span dir="auto" translate={false}>
              {map.mission.name}
            </span>
            {unkept.includes(map) && <small>{words.notKept}</small>}
          </Button>
        ))}
      </div>
      <p>{words.count({ kept: kept.length, most: MOST_MAPS })}</p>
    </>
  );
}
