import type { JSX } from 'preact';
import { MOST_MAPS, type Shelf } from '../../app/ownMaps/Shelf';
import { Button } from '../kit/Button';
import { ownMaps as words } from '../text/ownMaps';
import { MapChart } from './MapChart';

interface MapShelfProps {
  readonly shelf: Shelf;
  readonly onOpen: (id: string) => void;
}

export function MapShelf({ shelf, onOpen }: MapShelfProps): JSX.Element {
  const [kept, unkept] = [shelf.kept.value, shelf.unkept.value];
  const maps = [...unkept, ...kept.filter(({ id }) => !unkept.some((map) => map.id === id))];
  if (maps.length === 0) return <p>{words.pitch}</p>;
  return (
    <>
      <div class="own-shelf">
        {maps.map((map) => (
          <Button key={map.id} colour="blue" onPress={() => onOpen(map.id)}>
            <MapChart mission={map.mission} width={320} />
            <span dir="auto">{map.mission.name}</span>
            {unkept.includes(map) && <small>{words.notKept}</small>}
          </Button>
        ))}
      </div>
      <p>{words.count(kept.length, MOST_MAPS)}</p>
    </>
  );
}
