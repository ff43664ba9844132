import type { JSX } from 'preact';
import type { ExpeditionController } from '../../app/expedition/ExpeditionController';
import { TEXT } from '../../locales/text';
import { RANK_RULES } from '../../systems/tactics/content/effects/ranks';
import { Dialog } from '../kit/Dialog';
import { DoneButton } from '../kit/DoneButton';
import { charterWords } from '../wording/expedition';
import { rankLine } from '../wording/progress';
import { GiveUp } from './GiveUp';
import { JourneyChart } from './JourneyChart';
import { BoonIcons, KeepHealth, PartyRows } from './PartyRows';
import './expedition.css';

interface ChartProps {
  readonly expedition: ExpeditionController;
  readonly onClose: () => void;
}

/** Where an expedition has got to, and what it has. It is also the place to give it up. */
export function ChartDialog({ expedition, onClose }: ChartProps): JSX.Element {
  const state = expedition.state.value;
  const actions = (
    <>
      <GiveUp expedition={expedition} />
      <DoneButton onPress={onClose} />
    </>
  );
  return (
    <Dialog title={TEXT.expedition.chart} class="camp-sheet" actions={actions} onDismiss={onClose}>
      <div>
        <JourneyChart expedition={state} />
        <strong>{charterWords(state)}</strong>
        {state.stage !== 'island' && <KeepHealth expedition={state} />}
      </div>
      <div>
        <PartyRows {...state} />
        {state.stage !== 'island' && <BoonIcons boons={state.boons} />}
        {RANK_RULES.slice(0, state.rank).map((rule) => (
          <p key={rule} class="camp-note">
            {rankLine(rule)}
          </p>
        ))}
      </div>
    </Dialog>
  );
}
