import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { OnTop } from '../kit/OnTop';
import { TEXT } from '../text';
import './Notices.css';

/** News from outside the game: the save, the address, the graphics. It stays until it is closed. */
export function Notices({ app }: { app: App }): JSX.Element | null {
  if (app.graphicsLost.value) {
    return (
      <OnTop class="notice plate" role="alert">
        {TEXT.graphicsLost}
      </OnTop>
    );
  }
  const notice = app.notice.value;
  if (!notice) return null;
  return (
    <OnTop key={notice} class="notice plate" role="alert">
      <p>{TEXT.notices[notice]}</p>
      <Button label={TEXT.close} onPress={() => (app.notice.value = undefined)}>
        <Glyph name="cross" />
      </Button>
    </OnTop>
  );
}
