import type { JSX } from 'preact';
import type { App } from '../../app/App';
import type { TacticsSession } from '../../app/tactics/TacticsSession';
import type { IconName } from '../../platform/art/generated/icons';
import { nightsHeld } from '../../systems/progress/skirmishRecords';
import { keepPercent } from '../../systems/tactics/combat/harm';
import { StarAims } from '../campaign/StarAims';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { Goals } from '../progress/Goals';
import { useIslandLink } from '../skirmish/useIslandLink';
import { TEXT } from '../text';
import { campaign } from '../text/campaign';
import { MISSION_TEXT, verdictOf } from '../text/missions';

const words = TEXT.tactics;

type Row = [IconName, string, string | number];

export function Result({ app, session }: { app: App; session: TacticsSession }): JSX.Element {
  const { outing, table } = session;
  const keepLeft = keepPercent(table.battle);
  const { phase, tally } = table.battle;
  const { gems, stars } = session.reward;
  const won = phase === 'won';
  const next = won ? outing.campaign?.next : undefined;
  const held = nightsHeld(table.battle);
  const best = app.profile.save.value.skirmish.bestNights[outing.difficulty];
  const isNewBest = outing.bestToBeat !== undefined && Math.min(held, best) > outing.bestToBeat;
  const link = useIslandLink(outing.skirmish, outing.mission.name, held);
  const outcome: Row[] = outing.skirmish
    ? [
        ['moon', TEXT.skirmish.nightsHeld, held],
        ['trophy', TEXT.skirmish.bestOn(outing.difficulty), best],
        ['gem', words.tally.gems, gems],
      ]
    : [
        won
          ? ['keep', words.tally.keep, `${keepLeft}%`]
          : ['wall', words.tally.buildingsLost, tally.buildingsLost],
        won
          ? ['gem', words.tally.gems, gems]
          : ['skull', words.tally.heroesFallen, tally.heroesFallen],
      ];
  const rows: Row[] = [
    ...outcome,
    ['attack', words.tally.slainByHeroes, tally.slainByHeroes],
    ['tower', words.tally.slainOtherwise, tally.slainOtherwise],
    ['hammer', words.tally.built, tally.built],
    ['wood', words.tally.gathered, tally.gathered],
  ];
  const actions = (
    <>
      <Button label={campaign.toMap} onPress={() => app.go({ mode: 'campaign' })}>
        <Glyph name="home" />
      </Button>
      {link && (
        <Button colour="blue" label={TEXT.skirmish.share} onPress={link.share}>
          <Glyph name="share" />
        </Button>
      )}
      <Button
        colour={next ? 'blue' : 'green'}
        autofocus={!next}
        onPress={() => app.go(outing.route)}
      >
        {won ? words.again : TEXT.retry}
      </Button>
      {next && (
        <Button colour="green" autofocus onPress={() => app.go(next)}>
          {campaign.onward}
        </Button>
      )}
    </>
  );
  return (
    <Dialog
      title={won ? words.won : isNewBest ? TEXT.skirmish.newBest : words.lost}
      colour={won || isNewBest ? 'gold' : 'red'}
      class="result"
      actions={actions}
    >
      {stars && <StarAims won={stars} />}
      <p>
        <strong>
          {won && outing.campaign
            ? MISSION_TEXT[outing.campaign.map].after
            : verdictOf(table.battle, outing.mission)}
        </strong>
      </p>
      {link?.field}
      <dl class="tallies">
        {rows.slice(0, stars ? 3 : 6).map(([icon, name, value]) => (
          <div key={name}>
            <dt>{name}</dt>
            <dd>
              <Icon name={icon} />
              {value}
            </dd>
          </div>
        ))}
      </dl>
      {outing.record && <Goals app={app} />}
    </Dialog>
  );
}
