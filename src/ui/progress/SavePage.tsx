import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { App } from '../../app/App';
import {
  eraseProgress,
  exportDamagedSave,
  exportProgress,
  openProgressFile,
  type OpenedSave,
} from '../../app/progress/saveTransfer';
import { storageRisk } from '../../app/progress/storageRisk';
import { TEXT } from '../../locales/text';
import { Button } from '../kit/Button';
import { Confirm } from '../kit/Confirm';
import { Glyph } from '../kit/Glyph';
import { OfflineDownload } from '../shell/OfflineDownload';
import { leavePlay, SaveImport } from './SaveImport';
import './SavePage.css';

const words = TEXT.saves;

type Question = { kind: 'erase' } | { kind: 'import'; opened: OpenedSave };

/** Export, import and erase. */
export function SavePage({ app }: { app: App }): JSX.Element {
  const { profile } = app;
  const picker = useRef<HTMLInputElement>(null);
  const [question, ask] = useState<Question>();
  const [news, tell] = useState<string>();
  const usualNews = storageRisk.value ? words.mayBeCleared : words.saving;
  const dismiss = (): void => ask(undefined);

  async function open(file: File): Promise<void> {
    ask({ kind: 'import', opened: await openProgressFile(file) });
  }

  function finish(outcome: string): void {
    tell(outcome);
    dismiss();
  }

  return (
    <div class="save-page">
      <p role="status">{profile.isSaving.value ? (news ?? usualNews) : words.notSaving}</p>
      <Button
        colour="green"
        onPress={() => {
          exportProgress(profile);
          tell(words.exported);
        }}
      >
        <Glyph name="share" />
        {words.export}
      </Button>
      <Button colour="blue" onPress={() => picker.current?.click()}>
        <Glyph name="down" />
        {words.import}
      </Button>
      <OfflineDownload />
      {profile.damagedText !== undefined && (
        <Button onPress={() => exportDamagedSave(profile)}>{words.exportDamaged}</Button>
      )}
      <Button colour="red" onPress={() => ask({ kind: 'erase' })}>
        {words.erase}
      </Button>

      <input
        ref={picker}
        type="file"
        hidden
        onChange={({ currentTarget }) => {
          const [file] = currentTarget.files ?? [];
          if (file) void open(file);
          // So that the same file can be chosen again.
          currentTarget.value = '';
        }}
      />

      {question?.kind === 'erase' && (
        <Confirm
          title={words.eraseAsk}
          yes={words.eraseYes}
          no={words.cancel}
          onNo={dismiss}
          onYes={() => {
            leavePlay(app);
            eraseProgress(profile);
            finish(words.erased);
          }}
        >
          <p>{words.eraseDetail}</p>
        </Confirm>
      )}
      {question?.kind === 'import' && (
        <SaveImport
          app={app}
          opened={question.opened}
          onImported={() => finish(words.imported)}
          onClose={dismiss}
        />
      )}
    </div>
  );
}
