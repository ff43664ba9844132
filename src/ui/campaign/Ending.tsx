import type { JSX } from 'preact';
import { number } from '../../locales/format';
import { TEXT } from '../../locales/text';
import { PICTURES } from '../../platform/art/generated/pictures';
import { MOST_STARS } from '../../systems/progress/campaign';
import type { Save } from '../../systems/progress/save';
import { STANDINGS } from '../../systems/progress/standings';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Stats } from '../tactics/Stats';
import { outOf } from '../wording/progress';
import './Ending.css';

const words = TEXT.campaign;

export function Ending({ save, onClose }: { save: Save; onClose: () => void }): JSX.Element {
  const { zombies = 0, nights = 0 } = save.journal.deeds;

  const stars = outOf(STANDINGS.stars(save), MOST_STARS);
  const actions = (
    <Button colour="green" autofocus onPress={onClose}>
      {words.onward}
    </Button>
  );
  return (
    <Dialog title={words.ending} colour="gold" class="ending" actions={actions} onDismiss={onClose}>
      <img src={PICTURES.dawn} alt="" draggable={false} />
      <div>
        <p>{words.epilogue}</p>
        <Stats
          stats={[
            { icon: 'star', label: words.starsWon, value: stars },
            { icon: 'moon', label: words.nights, value: number(nights) },
            { icon: 'shambler', label: words.zombies, value: number(zombies) },
          ]}
        />
        <strong>{words.thanks}</strong>
      </div>
    </Dialog>
  );
}
