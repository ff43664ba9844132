import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { language, TEXT } from '../../locales/text';
import { sumOf } from '../../systems/core/lists';
import type { MapReport } from '../../systems/maps/checkMap';
import { MapChart } from '../chart/MapChart';
import { numberProblems } from './numberProblems';

const words = TEXT.ownMaps;

/** Everything that is wrong with each map, numbered in a list and on as much of it as could be read. */
export function MapFaults({ reports }: { reports: readonly MapReport[] }): JSX.Element {
  const maps = useMemo(() => numberProblems(reports), [reports, language.value]);
  return (
    <>
      <div role="alert">
        <h3>{words.toMend({ count: sumOf(maps, ({ lines }) => lines.length) })}</h3>
      </div>
      {maps.map(({ mission, lines, marks }, index) => (
        <div key={index} class="own-faults">
          {mission && (
            <MapChart
              mission={mission}
              marks={marks}
              width={800}
              label={words.chart({ name: mission.name })}
            />
          )}
          <ol tabIndex={0} start={lines[0]?.number}>
            {lines.map(({ number, text }) => (
              <li key={text} data-number={number}>
                {text}
              </li>
            ))}
          </ol>
        </div>
      ))}
      <p>{words.mendHint}</p>
    </>
  );
}
