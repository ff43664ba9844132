import type { JSX } from 'preact';
import type { App } from '../../app/App';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import type { IconName } from '../../platform/art/generated/icons';
import { MISSION_IDS } from '../../systems/maps/missions';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { TEXT } from '../text';

const words = TEXT.tactics;

export function Result({ app, session }: { app: App; session: TacticsSession }): JSX.Element {
  const { missionId, keepPercent } = session;
  const { phase, day, tally, gems, difficulty } = session.table.battle;
  const won = phase === 'won';
  const next = won ? MISSION_IDS[MISSION_IDS.indexOf(missionId) + 1] : undefined;
  const rows: [IconName, string, string | number][] = [
    ['keep', words.tally.keep, `${keepPercent}%`],
    won ? ['gem', words.tally.gems, gems] : ['skull', words.tally.heroesFallen, tally.heroesFallen],
    ['attack', words.tally.slainByHeroes, tally.slainByHeroes],
    ['tower', words.tally.slainOtherwise, tally.slainOtherwise],
    ['wood', words.tally.gathered, tally.gathered],
    ['hammer', words.tally.built, words.raisedAndLost(tally.built, tally.buildingsLost)],
  ];
  const actions = (
    <>
      <Button label={TEXT.toTitle} onPress={() => app.go({ mode: 'title' })}>
        <Glyph name="home" />
      </Button>
      <Button
        colour={next ? 'blue' : 'green'}
        autofocus={!next}
        onPress={() => app.go({ mode: 'tactics', map: missionId, difficulty })}
      >
        {won ? words.again : TEXT.retry}
      </Button>
      {next && (
        <Button
          colour="green"
          autofocus
          onPress={() => app.go({ mode: 'tactics', map: next, difficulty })}
        >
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
            : keepPercent === 0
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
