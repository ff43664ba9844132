import type { JSX } from 'preact';
import { BADGE_LOOKS } from '../../app/tactics/looks/badges';
import type { Parts } from '../../app/tactics/parts';
import { TEXT } from '../../locales/text';
import type { Battle, Wager } from '../../systems/tactics/battle';
import { arrivalStats } from '../../systems/tactics/elites';
import type { Arrival } from '../../systems/tactics/mission';
import { earlyNightGems } from '../../systems/tactics/phases/day';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Icon } from '../kit/Icon';
import { arrivalNameOf, traitOf } from '../tactics/describeElite';
import { Stats } from '../tactics/Stats';
import { unfinishedNote } from '../tactics/unfinishedNote';
import { BoonCard } from './BoonCard';
import { useReadiness } from './useReadiness';
import './WagerDialog.css';

const words = TEXT.offer;

const { tactics } = TEXT;

function Stake({
  battle,
  arrival,
  count,
}: {
  battle: Battle;
  arrival: Arrival;
  count: number;
}): JSX.Element {
  const { kind, elite } = arrival;
  const { health, damage, speed } = arrivalStats(battle, arrival);
  return (
    <div class="stake">
      <span class="stake-faces">
        <Icon name={kind} />
        {elite && <Icon name={BADGE_LOOKS[elite.badge].icon} />}
      </span>
      <div>
        <strong>{words.foes({ count, name: arrivalNameOf(arrival) })}</strong>
        <Stats
          stats={[
            { icon: 'heart', label: tactics.health, value: health },
            { icon: 'attack', label: tactics.damage, value: damage },
            { icon: 'boot', label: tactics.speed, value: speed },
          ]}
        />
        {elite && <p>{traitOf(elite.badge)}</p>}
      </div>
    </div>
  );
}

interface WagerProps {
  readonly parts: Parts<'controller' | 'prompts' | 'turns'>;
  readonly wager: Wager;
}

/** Takes the place of the question before a night, so that declining a wager is the usual press. */
export function WagerDialog({ parts, wager }: WagerProps): JSX.Element {
  const { controller, prompts, turns } = parts;
  const { battle } = controller;
  const { waits, guarded } = useReadiness(prompts.isSudden);
  const gems = earlyNightGems(battle);
  const unfinished = !prompts.isOutOfLight && unfinishedNote(battle);
  const names = wager.arrivals.map(arrivalNameOf);
  const actions = (
    <>
      <Button
        class="accept"
        colour="red"
        waits={waits}
        onPress={guarded(() => turns.conclude('callNight', true))}
      >
        <Icon name="skull" />
        {words.takeWager}
      </Button>
      {!prompts.isOutOfLight && <Button onPress={() => prompts.dismiss()}>{tactics.notYet}</Button>}
      <Button
        colour="green"
        autofocus
        waits={waits}
        onPress={guarded(() => turns.conclude('callNight'))}
      >
        {tactics.beginNight}
      </Button>
    </>
  );
  return (
    <Dialog
      title={prompts.isOutOfLight ? words.wagerTitle : tactics.callNightAsk}
      class="wager-dialog"
      actions={actions}
      onDismiss={() => prompts.dismiss()}
    >
      <section>
        <h3>{words.youGain}</h3>
        <BoonCard battle={battle} boon={wager.boon} />
      </section>
      <section>
        <h3>{words.youFace}</h3>
        {wager.arrivals.map(
          (arrival, index) =>
            names.indexOf(arrivalNameOf(arrival)) === index && (
              <Stake
                key={index}
                battle={battle}
                arrival={arrival}
                count={names.filter((name) => name === names[index]).length}
              />
            ),
        )}
      </section>
      {unfinished && <p class="early-pay">{unfinished}</p>}
      {gems > 0 && !unfinished && (
        <p class="early-pay">
          {words.earlyPay} <Stats stats={[{ icon: 'gem', label: tactics.gems, value: gems }]} />
        </p>
      )}
    </Dialog>
  );
}
