import type { JSX } from 'preact';
import type { App } from '../../app/App';
import { TEXT } from '../../locales/text';
import { Button } from './Button';
import { Glyph } from './Glyph';

export function HomeButton({ app }: { app: App }): JSX.Element {
  return (
    <Button label={TEXT.toTitle} onPress={() => app.go({ mode: 'title' })}>
      <Glyph name="home" />
    </Button>
  );
}
