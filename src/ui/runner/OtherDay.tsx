import type { JSX } from 'preact';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { otherDayOf } from '../../app/runner/seeds';
import { dayName } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';

const text = TEXT.runner;

/** Says so if a seed is the daily run of a day that is not today. */
export function OtherDayNote({ seed }: { seed: string }): JSX.Element | null {
  const day = otherDayOf(seed);
  return day ? <p class="run-note">{text.notToday({ day: dayName(day) })}</p> : null;
}

export function OtherDayDialog({
  session,
  day,
}: {
  session: RunnerSession;
  day: string;
}): JSX.Element {
  const actions = (
    <>
      <Button colour="green" class="large run-main" autofocus onPress={() => session.runToday()}>
        <Glyph name="play" />
        {text.today}
      </Button>
      <Button colour="blue" onPress={() => session.resume()}>
        {text.runThatDay}
      </Button>
    </>
  );
  return (
    <Dialog title={text.otherDay} colour="gold" class="run-menu" actions={actions}>
      <p>{text.notToday({ day: dayName(day) })}</p>
    </Dialog>
  );
}
