import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import type { App } from '../../app/App';
import {
  belongingsOf,
  eraseProgress,
  exportDamagedSave,
  exportProgress,
  importProgress,
  openProgressFile,
  type ImportTrouble,
} from '../../app/progress/belongings';
import { keysOf } from '../../systems/core/lists';
import type { Belongings } from '../../systems/progress/saveFile';
import { gemsInHand } from '../../systems/progress/shop';
import { STANDINGS } from '../../systems/progress/standings';
import { Button } from '../kit/Button';
import { Confirm } from '../kit/Confirm';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { TEXT } from '../text';
import { saves as words } from '../text/saves';
import './SavePage.css';

type Question =
  | { kind: 'erase' }
  | { kind: 'import'; here: Belongings; inFile: Belongings }
  | { kind: 'refused'; name: string; trouble: ImportTrouble };

function summaryOf({ save, maps }: Belongings): Record<keyof typeof words.summary, number> {
  return {
    stars: STANDINGS.stars(save),
    gems: gemsInHand(save),
    best: save.runner.bestPoints,
    goals: save.journal.goalsDone.length,
    battles: save.battles.length,
    maps: maps.length,
  };
}

function Comparison({ here, inFile }: { here: Belongings; inFile: Belongings }): JSX.Element {
  return (
    <table class="save-summary">
      <thead>
        <tr>
          <td />
          <th>{words.here}</th>
          <th>{words.inFile}</th>
        </tr>
      </thead>
      <tbody>
        {keysOf(words.summary).map((figure) => (
          <tr key={figure}>
            <th scope="row">{words.summary[figure]}</th>
            <td>{TEXT.progress.number(summaryOf(here)[figure])}</td>
            <td>{TEXT.progress.number(summaryOf(inFile)[figure])}</td>
          </tr>
        ))}
      </tbody>
    </table>
  );
}

/** Export, import and erase. */
export function SavePage({ app }: { app: App }): JSX.Element {
  const { profile } = app;
  const picker = useRef<HTMLInputElement>(null);
  const [question, ask] = useState<Question>();
  const [news, tell] = useState<string>();
  const dismiss = (): void => ask(undefined);

  async function open(file: File): Promise<void> {
    const read = await openProgressFile(file);
    if (typeof read === 'string') ask({ kind: 'refused', name: file.name, trouble: read });
    else ask({ kind: 'import', here: belongingsOf(profile), inFile: read });
  }

  function replaceProgress(replace: () => string): void {
    // A battle or run left going would write itself into the new progress.
    if (app.play.peek()?.mode !== 'title') app.go({ mode: 'title' });
    tell(replace());
    dismiss();
  }

  return (
    <div class="save-page">
      <p role="status">{profile.isSaving.value ? (news ?? words.saving) : words.notSaving}</p>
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
          onYes={() =>
            replaceProgress(() => {
              eraseProgress(profile);
              return words.erased;
            })
          }
        >
          <p>{words.eraseDetail}</p>
        </Confirm>
      )}
      {question?.kind === 'import' && (
        <Confirm
          title={words.importAsk}
          yes={words.replace}
          no={words.cancel}
          onNo={dismiss}
          onYes={() =>
            replaceProgress(() => {
              const leftOver = importProgress(profile, question.inFile);
              return leftOver > 0 ? words.mapsLeftOver(leftOver) : words.imported;
            })
          }
        >
          <Comparison {...question} />
          <p>{words.importDetail}</p>
        </Confirm>
      )}
      {question?.kind === 'refused' && (
        <Dialog
          title={words.refused}
          colour="red"
          onDismiss={dismiss}
          actions={
            <Button colour="green" autofocus onPress={dismiss}>
              {words.understood}
            </Button>
          }
        >
          <p class="save-refusal" role="alert">
            “{question.name}” {words.troubles[question.trouble]} {words.unchanged}
          </p>
        </Dialog>
      )}
    </div>
  );
}
