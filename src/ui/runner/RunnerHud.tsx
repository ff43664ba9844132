import type { JSX } from 'preact';
import type { App } from '../../app/App';
import type { RunnerSession } from '../../app/runner/RunnerSession';
import { Button } from '../kit/Button';
import { Glyph } from '../kit/Glyph';
import { TEXT } from '../text';

export function RunnerHud(props: { app: App; session: RunnerSession }): JSX.Element {
  return (
    <div class="overlay">
      <Button label={TEXT.toTitle} onPress={() => props.app.go({ mode: 'title' })}>
        <Glyph name="home" />
      </Button>
    </div>
  );
}
