import type { JSX } from 'preact';
import type { App } from '../../app/App';
import type { SiegeLink } from '../../app/siege/SiegeLink';
import { number, paragraph } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { LINK_LIMITS } from '../../systems/core/linkLimits';
import { siegeOf } from '../../systems/expedition/siege';
import { siegeTryOf } from '../../systems/progress/stamps';
import { MapChart } from '../chart/MapChart';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { HomeButton } from '../kit/HomeButton';
import { Icon } from '../kit/Icon';
import { CheckNote } from '../sharing/Ladder';
import { Logo } from '../shell/Logo';
import { islandName } from '../wording/islandName';
import { aimOf } from '../wording/missions';
import { siegeTitle } from './siegeWords';
import './siege.css';

const words = TEXT.siege;

function BrokenSiege({ app, link }: { app: App; link: SiegeLink }): JSX.Element {
  const actions = (
    <>
      <HomeButton app={app} />
      <Button colour="green" autofocus onPress={() => app.go({ mode: 'siege' })}>
        {words.today}
      </Button>
    </>
  );
  return (
    <Dialog title={TEXT.runner.brokenLink} colour="red" actions={actions}>
      <p role="alert">
        {link.isTooLong ? TEXT.sharing.tooLong({ limit: LINK_LIMITS.read }) : words.brokenLink}
      </p>
    </Dialog>
  );
}

/** A friend's siege: the checked score, the film, and the same siege to play. It may be a player's first screen. */
export function SiegeInvitation({ app, link }: { app: App; link: SiegeLink }): JSX.Element {
  const { record, spec, score } = link;
  if (!record) return <BrokenSiege app={app} link={link} />;
  const check = link.check.value;
  const { mission } = siegeOf(spec);
  const isUntried = !siegeTryOf(app.profile.save.value.daily, spec.seed)?.result;
  const actions = (
    <>
      <HomeButton app={app} />
      {check?.battle && (
        <Button colour="blue" onPress={() => app.go(link.routeTo('film'))}>
          <Icon name="film" />
          {words.watch}
        </Button>
      )}
      <Button
        colour="green"
        class="camp-main"
        autofocus
        onPress={() => app.go(link.routeTo('play'))}
      >
        {check?.verdict === 'illegal' ? words.playAnyway : words.play}
      </Button>
    </>
  );
  return (
    <Dialog
      title={siegeTitle(spec.seed)}
      colour="gold"
      class="camp-sheet siege-link"
      crest={<Logo />}
      actions={actions}
    >
      <div>
        <MapChart
          mission={mission}
          width={640}
          label={TEXT.skirmish.chart({ name: islandName(mission.name) })}
        />
      </div>
      <div>
        <p>
          {score !== undefined && (
            <>
              {words.scoredBy({ name: record.name ?? TEXT.sharing.friend })}
              <strong class="run-total outlined">{number(score)}</strong>
            </>
          )}
          <CheckNote claimed={record.points} check={check} />
        </p>
        <p class="camp-note">
          {paragraph([aimOf(mission), isUntried && check?.battle && words.watchingSpoils])}
        </p>
      </div>
    </Dialog>
  );
}
