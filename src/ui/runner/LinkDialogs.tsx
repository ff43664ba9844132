import type { JSX } from 'preact';
import { replayableInputs, type RunRecord } from '../../systems/runner/sharing/challenge';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { TEXT } from '../text';
import { MoveChart } from './Moves';

interface InvitationProps {
  readonly challenge: RunRecord;
  readonly onStart: () => void;
}

/** For many this is the first sight of the game, so it shows the moves too. */
export function InvitationDialog({ challenge, onStart }: InvitationProps): JSX.Element {
  const text = TEXT.runner;
  const start = (
    <Button colour="green" class="large run-main" autofocus onPress={onStart}>
      <Glyph name="play" />
      {text.start}
    </Button>
  );
  return (
    <Dialog title={text.invitation} colour="gold" actions={start}>
      <p>
        <strong class="run-total outlined">{text.toBeat(challenge.points)}</strong>
        {replayableInputs(challenge) ? text.ghostAwaits(challenge.metres) : text.noGhost}
        {challenge.kit && ` ${text.rivalHadKit}`}
        {challenge.slowed && ` ${text.rivalSlowed}`}
      </p>
      <MoveChart />
    </Dialog>
  );
}

interface BrokenLinkProps {
  readonly onRun: () => void;
  readonly onLeave: () => void;
}

export function BrokenLinkDialog({ onRun, onLeave }: BrokenLinkProps): JSX.Element {
  const actions = (
    <>
      <Button colour="green" autofocus onPress={onRun}>
        <Glyph name="play" />
        {TEXT.runner.normalRun}
      </Button>
      <Button label={TEXT.toTitle} onPress={onLeave}>
        <Glyph name="home" />
      </Button>
    </>
  );
  return (
    <Dialog title={TEXT.runner.brokenLink} colour="red" actions={actions}>
      <p>{TEXT.runner.brokenLinkDetail}</p>
    </Dialog>
  );
}
