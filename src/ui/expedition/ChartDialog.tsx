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
      <Button colour="green" autofocus onPress={onClose}>{TEXT.tactics.done}</Button>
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
          <p key={rule} class="camp-note">{rankLine(rule)}</p>
        ))}
      </div>
    </Dialog>
  );
}
