import type { JSX } from 'preact';
import type { Deed } from '../../systems/progress/deeds';
import type { Save } from '../../systems/progress/save';
import { STANDINGS } from '../../systems/progress/standings';
import { TEXT } from '../text';
import { journal as words } from '../text/journal';

type Name = keyof typeof words.figures;
type Figure = readonly [name: Name, value: string];

const { number, metres } = TEXT.runner;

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
  const road: Figure[] = [
    ['bestPoints', TEXT.runner.marked(number(save.runner.bestPoints), save.runner.slowed.points)],
    [
      'bestDistance',
      TEXT.runner.marked(metres(save.runner.bestDistance), save.runner.slowed.distance),
    ],
    deed('farthestClean', metres),
    deed('multiplier', (best) => `×${Math.max(1, best)}`),
    deed('runs'),
    deed('metres', metres),
    ...(['roadZombies', 'nearMisses', 'jumps', 'slides', 'powerUps', 'roadsFinished'] as const).map(
      (name) => deed(name),
    ),
  ];
  const fort: Figure[] = [
    ['stars', number(STANDINGS.stars(save))],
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
