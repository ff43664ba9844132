import type { JSX } from 'preact';
import type { ExpeditionController } from '../../app/expedition/ExpeditionController';
import { withCommas } from '../../locales/format';
import { TEXT } from '../../locales/text';
import type { Charter } from '../../systems/expedition/expedition';
import { RANK_RULES } from '../../systems/tactics/content/effects/ranks';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { rankLine } from '../wording/progress';
import { GiveUp } from './GiveUp';
import { JourneyChart } from './JourneyChart';
import { BoonIcons, KeepHealth, PartyRows } from './PartyRows';
import './expedition.css';

interface ChartProps {
  readonly expedition: ExpeditionController;
  readonly onClose: () => void;
}

export function charterWords({ company, rank }: Charter): string {
  const { companies, rank: rankOf } = TEXT.expedition;
  return withCommas([companies[company].name, rank > 0 && rankOf({ rank })]);
}

/** Where an expedition has got to, and what it has. It is also the place to give it up. */
export function ChartDialog({ expedition, onClose }: ChartProps): JSX.Element {
  const state = expedition.state.value;
  const actions = (
    <>
      <GiveUp expedition={expedition} />
      <Button colour="green" autofocus onPress={onClose}>
        {TEXT.tactics.done}
      </Button>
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
