import type { JSX } from 'preact';
import type { App } from '../../app/App';
import type { Ladder } from '../../app/runner/Ladder';
import { paragraph } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { LINK_LIMITS } from '../../systems/core/linkLimits';
import type { RunRecord } from '../../systems/runner/sharing/challenge';
import { createGhost } from '../../systems/runner/sharing/ghost';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { ResultSheet } from '../result/ResultSheet';
import { LadderList } from '../sharing/Ladder';
import { Logo } from '../shell/Logo';
import { MoveChart } from './Moves';
import { OtherDayNote } from './OtherDay';

interface InvitationProps {
  readonly ladder: Ladder;
  readonly ghosts: readonly RunRecord[];
  readonly needsPractice: boolean;
  readonly onStart: () => void;
}

/**
 * Opens a shared challenge. It may be a player's first screen, so it shows the game's name, and the
 * moves unless a lesson follows.
 */
export function InvitationDialog(props: InvitationProps): JSX.Element {
  const { ladder, ghosts, needsPractice, onStart } = props;
  const challenge = ladder.leader;
  const text = TEXT.runner;
  const start = (
    <Button colour="green" class="large run-main" autofocus onPress={onStart}>
      <Glyph name="play" />
      {text.start}
    </Button>
  );
  return (
    <Dialog title={text.invitation} colour="gold" class="run-menu" crest={<Logo />} actions={start}>
      <p>
        <strong class="run-total outlined">{text.toBeat({ points: challenge.points })}</strong>
        {paragraph([
          createGhost(challenge) ? text.ghostAwaits({ metres: challenge.metres }) : text.noGhost,
          challenge.kit && text.rivalHadKit,
          challenge.slowed && text.rivalSlowed,
          needsPractice && text.practiceFirst,
        ])}
      </p>
      <LadderList rungs={ladder.rungs.value} ghosts={ghosts} />
      <OtherDayNote seed={challenge.seed} />
      {!needsPractice && ghosts.length === 1 && <MoveChart />}
    </Dialog>
  );
}

export function BrokenLinkDialog({
  app,
  isTooLong,
  onLeave,
}: {
  app: App;
  isTooLong: boolean;
  onLeave: () => void;
}): JSX.Element {
  return (
    <ResultSheet
      app={app}
      title={TEXT.runner.brokenLink}
      onward={{ name: TEXT.runner.normalRun, glyph: 'play', go: () => app.go({ mode: 'runner' }) }}
      home={{ name: TEXT.toTitle, go: onLeave }}
    >
      <p>
        {isTooLong
          ? TEXT.sharing.tooLong({ limit: LINK_LIMITS.read })
          : TEXT.runner.brokenLinkDetail}
      </p>
    </ResultSheet>
  );
}
