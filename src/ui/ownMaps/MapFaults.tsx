import type { JSX } from 'preact';
import type { MapReport } from '../../systems/maps/checkMap';
import { describeProblem } from '../text/mapProblems';
import { ownMaps as words } from '../text/ownMaps';
import { MapChart } from './MapChart';

/** Everything that is wrong, beside as much of the first map as could be read. */
export function MapFaults({ reports }: { reports: readonly MapReport[] }): JSX.Element {
  const problems = new Set(reports.flatMap((report) => report.problems.map(describeProblem)));
  const mission = reports[0]?.mission;
  return (
    <div class="own-spread own-faults">
      <div>
        {mission && <MapChart mission={mission} width={800} label={words.chart(mission.name)} />}
        <div role="alert">
          <h3>{words.toMend(problems.size)}</h3>
        </div>
        <p>{words.mendHint}</p>
      </div>
      <ol tabIndex={0}>
        {[...problems].map((problem) => (
          <li key={problem}>{problem}</li>
        ))}
      </ol>
    </div>
  );
}
