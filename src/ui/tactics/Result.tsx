import type { JSX } from 'preact';
import type { App } from '../../app/App';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import type { IconName } from '../../platform/art/generated/icons';
import { keepPercent } from '../../systems/tactics/combat/harm';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { TEXT } from '../text';

const words = TEXT.tactics;

export function Result({ app, session }: { app: App; session: TacticsSession }): JSX.Element {
  const { outing, table } = session;
  const keepLeft = keepPercent(table.battle);
  const { phase, day, tally, gems } = table.battle;
  const won = phase === 'won';
  const next = won ? outing.next : undefined;
  const rows: [IconName, string, string | number][] = [
    won
      ? ['keep', words.tally.keep, `${keepLeft}%`]
      : ['wall', words.tally.buildingsLost, tally.buildingsLost],
    won ? ['gem', words.tally.gems, gems] : ['skull', words.tally.heroesFallen, tally.heroesFallen],
    ['attack', words.tally.slainByHeroes, tally.slainByHeroes],
    ['tower', words.tally.slainOtherwise, tally.slainOtherwise],
    ['wood', words.tally.gathered, tally.gathered],
    ['hammer', words.tally.built, tally.built],
  ];
  const actions = (
    <>
      <Button label={TEXT.toTitle} onPress={() => app.go({ mode: 'title' })}>
        <Glyph name="home" />
      </Button>
      <Button
        colour={next ? 'blue' : 'green'}
        autofocus={!next}
        onPress={() => app.go(outing.route)}
      >
        {won ? words.again : TEXT.retry}
      </Button>
      {next && (
        <Button colour="green" autofocus onPress={() => app.go(next)}>
          {words.nextMission}
        </Button>
      )}
    </>
  );
  return (
    <Dialog title={won ? words.won : words.lost} colour={won ? 'gold' : 'red'} actions={actions}>
      <p>
        <strong>
          {won
            ? words.wonDetail(day)
            : keepLeft === 0
              ? words.keepFell(day)
              : words.heroesFell(day)}
        </strong>
      </p>
      <dl class="tallies">
        {rows.map(([icon, name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <Icon name={icon} />
              {value}
            </dd>
          </div>
        ))}
      </dl>
    </Dialog>
  );
}
