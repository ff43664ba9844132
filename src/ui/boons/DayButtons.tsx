import type { JSX } from 'preact';
import type { Parts } from '../../app/tactics/parts';
import { TEXT } from '../../locales/text';
import { boonsOf } from '../../systems/tactics/effects/heldBoons';
import { tacticsKey } from '../controls/keyNames';
import { focusStage } from '../focus/stage';
import { Button } from '../kit/Button';
import { Icon } from '../kit/Icon';
import { BoonIcon } from './BoonIcon';
import { tonightsFoes } from './tonightsFoes';
import './DayButtons.css';

const words = TEXT.offer;

/** Opens the offer while one waits, and otherwise the boons that are held. */
export function BoonsButton({
  parts,
}: {
  parts: Parts<'controller' | 'prompts'>;
}): JSX.Element | null {
  const battle = parts.controller.watch();
  const held = boonsOf(battle);
  const latest = held.at(-1);
  const button = { shortcut: tacticsKey('boons'), onPress: () => parts.prompts.showBoons() };
  if (battle.offer.length > 0) {
    return (
      <Button class="boon-waiting wide" colour="gold" label={words.title} {...button}>
        {battle.offer.map((boon) => (
          <BoonIcon key={boon} boon={boon} />
        ))}
        <b class="tally">!</b>
      </Button>
    );
  }
  if (!latest) return null;
  return (
    <Button class="boons-held" label={words.heldCount({ count: held.length })} {...button}>
      <BoonIcon key={latest} boon={latest} />
      <b class="tally">{held.length}</b>
    </Button>
  );
}

/** What the dawn has brought: tonight's wave, the wager and the boons. */
export function DayButtons({
  parts,
}: {
  parts: Parts<'controller' | 'prompts' | 'dialogs' | 'turns'>;
}): JSX.Element {
  const battle = parts.controller.watch();
  const [commonest] = tonightsFoes(battle);
  return (
    <div class="day-buttons" onClickCapture={focusStage}>
      {commonest && (
        <Button
          class="captioned"
          shortcut={tacticsKey('tonight')}
          onPress={() => parts.dialogs.open('tonight')}
        >
          <Icon name={commonest.kind} />
          <span>{words.tonight}</span>
        </Button>
      )}
      {battle.wager && (
        <Button class="captioned wager" onPress={() => parts.turns.requestNight()}>
          <BoonIcon boon={battle.wager.boon} />
          <span>{words.wager}</span>
        </Button>
      )}
      <BoonsButton parts={parts} />
    </div>
  );
}
