import type { JSX } from 'preact';
import { anyOf } from '../../locales/format';
import { TEXT } from '../../locales/text';
import type { Battle } from '../../systems/tactics/battle';
import { Dialog } from '../kit/Dialog';
import { DoneButton } from '../kit/DoneButton';
import { Glyph } from '../kit/Glyph';
import { Icon } from '../kit/Icon';
import { thingDetail } from '../wording/almanac';
import { tonightsFoes, type Foes } from './tonightsFoes';
import './Tonight.css';

const words = TEXT.offer;

const { things } = TEXT.tactics;

const countOf = ({ kind, count }: Foes): string => words.foes({ count, name: things[kind].name });

function sentenceOf(foes: Foes): string {
  const counters = foes.counters.map((counter) => things[counter].the);
  return counters.length > 0
    ? words.answered({ foes: countOf(foes), counters: anyOf(counters) })
    : countOf(foes);
}

/** Tonight's wave in one line of pictures: each kind, how many, and its best answer. */
export function WaveStrip({ battle }: { battle: Battle }): JSX.Element | null {
  const wave = tonightsFoes(battle);
  if (wave.length === 0) return null;
  return (
    <div class="wave-strip" role="group" aria-label={words.tonight}>
      <span class="outlined" aria-hidden="true">
        {words.tonight}
      </span>
      {wave.map((foes) => (
        <span
          key={foes.kind}
          class="foes"
          role="img"
          aria-label={sentenceOf(foes)}
          title={sentenceOf(foes)}
        >
          {foes.count}
          <Icon name={foes.kind} />
          {foes.counters[0] && (
            <span class="counter-by">
              <Glyph name="back" />
              <Icon name={foes.counters[0]} />
            </span>
          )}
        </span>
      ))}
    </div>
  );
}

interface TonightProps {
  readonly battle: Battle;
  readonly onClose: () => void;
}

/** Tonight's wave in full: what each kind does, and every building here that answers it. */
export function TonightDialog({ battle, onClose }: TonightProps): JSX.Element {
  const wave = tonightsFoes(battle);
  const done = <DoneButton onPress={onClose} />;
  return (
    <Dialog title={words.tonight} class="tonight-dialog" actions={done} onDismiss={onClose}>
      {wave.length === 0 && <p>{words.nothingComes}</p>}
      {wave.map((foes) => (
        <div key={foes.kind} class="foe-entry">
          <Icon name={foes.kind} />
          <div>
            <header>
              <strong>{countOf(foes)}</strong>{' '}
              {foes.armoured > 0 && (
                <span class="in-armour">
                  <Icon name="armoured" />
                  {words.armoured({ count: foes.armoured })}
                </span>
              )}
            </header>{' '}
            {thingDetail(foes.kind, battle)}
            <p class="counters">
              {foes.counters.length > 0 ? words.answer : words.byHand}
              {foes.counters.map((counter) => (
                <span key={counter}>
                  {' '}
                  <Icon name={counter} />
                  {things[counter].name}
                </span>
              ))}
            </p>
          </div>
        </div>
      ))}
      {wave.some(({ armoured }) => armoured > 0) && (
        <p class="in-armour">
          <Icon name="armoured" />
          {words.armourTurns}
        </p>
      )}
    </Dialog>
  );
}
