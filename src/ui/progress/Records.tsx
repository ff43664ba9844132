import type { JSX } from 'preact';
import { number } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { CONTENT_VERSION, FIRST_VERSION } from '../../systems/catalog/version';
import type { Deed } from '../../systems/progress/deeds';
import { pointsByVersion } from '../../systems/progress/runnerRecords';
import type { Save } from '../../systems/progress/save';
import { farthestRun, STANDINGS } from '../../systems/progress/standings';
import { marked, metresOf } from '../wording/road';

const words = TEXT.journal;

type Name = keyof typeof words.figures;
type Figure = readonly [name: Name, value: string];

function Figures({ title, figures }: { title: string; figures: Figure[] }): JSX.Element {
  return (
    <>
      <h3>{title}</h3>
      <dl class="records">
        {figures.map(([name, value]) => (
          <div key={name}>
            <dt>{words.figures[name]}</dt>
            <dd>{value}</dd>
          </div>
        ))}
      </dl>
    </>
  );
}

export function Records({ save }: { save: Save }): JSX.Element {
  const deed = (name: Deed & Name, say = number): Figure => [
    name,
    say(save.journal.deeds[name] ?? 0),
  ];
  const { bestPoints, bestDistance, slowed } = save.runner;
  const farthest = farthestRun(save);
  const endless = marked(metresOf(bestDistance), slowed.distance);
  const distances: Figure[] =
    farthest > bestDistance
      ? [
          ['bestEndless', endless],
          ['bestDistance', metresOf(farthest)],
        ]
      : [['bestDistance', endless]];
  const { [FIRST_VERSION]: old = 0, [CONTENT_VERSION]: forked = 0 } = pointsByVersion(save.runner);
  const tracks: Figure[] = [
    ['bestFirstRoad', number(old)],
    ['bestForkedRoad', number(forked)],
  ];
  const road: Figure[] = [
    ['bestPoints', marked(number(bestPoints), slowed.points)],
    ...(old > 0 ? tracks : []),
    ...distances,
    deed('farthestClean', metresOf),
    deed('multiplier', (best) => `×${Math.max(1, best)}`),
    deed('runs'),
    deed('metres', (total) => metresOf(Math.max(total, farthest))),
    ...(['boldWays', 'caches', 'bossesDowned'] as const).map((name) => deed(name)),
    ...(['roadZombies', 'nearMisses', 'jumps', 'slides', 'powerUps', 'roadsFinished'] as const).map(
      (name) => deed(name),
    ),
  ];
  const fort: Figure[] = [
    ['stars', number(STANDINGS.stars(save))],
    ['missionsWon', number(STANDINGS.missionsWon(save))],
    ['skirmishNights', number(STANDINGS.skirmishNights(save))],
    ...(
      [
        'victories',
        'nights',
        'built',
        'gathered',
        'slainByHeroes',
        'slainByWeapons',
        'shovedOff',
        'salvaged',
      ] as const
    ).map((name) => deed(name)),
  ];
  return (
    <>
      <Figures title={words.road} figures={road} />
      <Figures title={words.fort} figures={fort} />
    </>
  );
}
