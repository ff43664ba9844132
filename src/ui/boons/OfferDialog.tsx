import type { JSX } from 'preact';
import { useEffect, useRef, useState } from 'preact/hooks';
import { playSound } from '../../app/sound/playSound';
import type { Parts } from '../../app/tactics/parts';
import { TEXT } from '../../locales/text';
import { isPointerless } from '../../platform/input/device';
import type { Boon } from '../../systems/tactics/content/effects/boons';
import { boonsOf } from '../../systems/tactics/effects/heldBoons';
import { focus } from '../focus/moveFocus';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { cardClass, CardFace } from './BoonCard';
import { WaveStrip } from './Tonight';
import { useReadiness } from './useReadiness';
import './OfferDialog.css';

const words = TEXT.offer;

/** The taken card is admired for this long. */
const FLOURISH_MS = 650;

interface OfferProps {
  readonly parts: Parts<'controller' | 'prompts'>;
  /** Night is about to fall. */
  readonly isLast: boolean;
}

/** Three cards. A press picks one out and a separate button takes it, so no one slip costs the choice. */
export function OfferDialog({ parts: { controller, prompts }, isLast }: OfferProps): JSX.Element {
  const { battle } = controller;
  // Taking a boon empties the battle's offer while the cards are still shown.
  const [{ offer, isFirst }] = useState(() => ({
    offer: [...battle.offer],
    isFirst: battle.boons?.from === 'dawn' && boonsOf(battle).length === 0,
  }));
  const [picked, setPicked] = useState<Boon>();
  const [isTaken, setTaken] = useState(false);
  const { waits, guarded } = useReadiness(prompts.isSudden);
  const cards = useRef<HTMLDivElement>(null);

  useEffect(() => {
    if (!isTaken) return undefined;
    const timer = setTimeout(() => prompts.leaveOffer(), FLOURISH_MS);
    return () => clearTimeout(timer);
  }, [isTaken]);

  const pick = (boon: Boon): void => {
    if (isTaken) return;
    setPicked(boon);
    playSound('star', offer.indexOf(boon) * 2);
    if (isPointerless())
      focus(cards.current?.closest('dialog')?.querySelector<HTMLElement>('.take') ?? undefined);
  };
  const take = (): void => {
    if (isTaken) return;
    if (!picked) {
      playSound('refuse');
      return;
    }
    prompts.take(picked);
    setTaken(true);
  };

  const actions = (
    <>
      {!isFirst && <WaveStrip battle={battle} />}
      <Button waits={waits} onPress={guarded(() => prompts.leaveOffer())}>
        {isLast ? words.goWithout : words.later}
      </Button>
      <Button class="take" colour="green" dimmed={!picked} waits={waits} onPress={guarded(take)}>
        {picked && <Glyph name="check" />}
        {picked ? words.takeIt : words.pickOne}
      </Button>
    </>
  );
  return (
    <Dialog
      title={isLast ? words.lastTitle : words.title}
      colour="gold"
      class={`offer-dialog ${isLast ? 'at-dusk' : ''} ${isTaken ? 'taken' : ''}`}
      crest={
        <div class="offer-crest">
          <Icon name={isLast ? 'moon' : 'sun'} />
        </div>
      }
      actions={actions}
      onDismiss={() => prompts.dismiss()}
    >
      {isFirst && <p class="offer-teaching outlined">{words.teaching}</p>}
      <div ref={cards} class={`offer-cards ${picked ? 'has-pick' : ''}`}>
        {offer.map((boon, index) => (
          <button
            key={boon}
            type="button"
            class={cardClass(boon)}
            style={{ '--place': index }}
            aria-pressed={boon === picked}
            aria-disabled={waits || undefined}
            autofocus={index === 0}
            onClick={guarded(() => pick(boon))}
          >
            <CardFace battle={battle} boon={boon} />
            <span class="boon-tick">
              <Glyph name="check" />
            </span>
          </button>
        ))}
      </div>
    </Dialog>
  );
}
