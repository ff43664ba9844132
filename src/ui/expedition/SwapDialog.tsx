import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ExpeditionController } from '../../app/expedition/ExpeditionController';
import { ACTION_LOOKS } from '../../app/tactics/looks/actions';
import { TEXT } from '../../locales/text';
import { itemAt } from '../../systems/core/lists';
import { sparesOf, swapAbility, undoSwap } from '../../systems/expedition/advance';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { DoneButton } from '../kit/DoneButton';
import { Entry } from '../kit/Entry';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { actionDetail, nameOf } from '../wording/almanac';

const words = TEXT.expedition;
const { actions: names } = TEXT.tactics;

/** A hero's four abilities. Each that it does not carry has a button for each that it could replace. */
export function SwapDialog({
  expedition,
  onClose,
}: {
  expedition: ExpeditionController;
  onClose: () => void;
}): JSX.Element {
  const { heroes, swap } = expedition.state.value;
  const [kind, setKind] = useState(swap?.hero ?? itemAt(heroes, 0).kind);
  const member = heroes.find((hero) => hero.kind === kind) ?? itemAt(heroes, 0);
  const before = swap?.hero === kind ? swap.before : member.abilities;
  const swapBack = (): boolean => expedition.change(undoSwap);
  const actions = (
    <>
      {heroes.map((hero) => (
        <Button
          key={hero.kind}
          class="hero-pick"
          label={nameOf(hero)}
          pressed={hero.kind === kind}
          onPress={() => setKind(hero.kind)}
        >
          <Icon name={hero.kind} />
        </Button>
      ))}
      <DoneButton onPress={onClose} />
    </>
  );
  return (
    <Dialog title={nameOf(member)} class="swap-sheet" actions={actions} onDismiss={onClose}>
      <p class="camp-note">{words.swapAsk}</p>
      {[...before, ...sparesOf({ kind, abilities: before })].map((ability) => (
        <Entry
          key={ability}
          icon={ACTION_LOOKS[ability].icon}
          name={names[ability].name}
          detail={actionDetail(ability)}
        >
          {member.abilities.includes(ability) ? (
            <strong class="carried">{words.carried}</strong>
          ) : before.includes(ability) ? (
            <Button colour="blue" label={words.undoSwap} onPress={swapBack}>
              <Glyph name="undo" />
            </Button>
          ) : (
            before.map((old) => (
              <Button
                key={old}
                colour="blue"
                class="swap-for"
                label={words.swapFor({ taken: names[ability].name, old: names[old].name })}
                onPress={() => expedition.change((state) => swapAbility(state, kind, old, ability))}
              >
                <Icon name={ACTION_LOOKS[old].icon} />
                <Glyph name="restart" />
              </Button>
            ))
          )}
        </Entry>
      ))}
    </Dialog>
  );
}
