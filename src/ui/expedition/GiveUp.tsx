import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { ExpeditionController } from '../../app/expedition/ExpeditionController';
import { TEXT } from '../../locales/text';
import { Button } from '../kit/Button';
import { Confirm } from '../kit/Confirm';
import { Icon } from '../kit/Icon';

const words = TEXT.expedition;

/** A button that gives the expedition up, after asking. */
export function GiveUp({ expedition }: { expedition: ExpeditionController }): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  return (
    <>
      <Button onPress={() => setAsking(true)}>
        <Icon name="skull" />
        {words.giveUp}
      </Button>
      {isAsking && (
        <Confirm
          title={words.giveUp}
          yes={words.giveUp}
          no={words.carryOn}
          onYes={() => expedition.giveUp()}
          onNo={() => setAsking(false)}
        >
          <p>{words.giveUpAsk}</p>
        </Confirm>
      )}
    </>
  );
}
