import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import type { Profile } from '../../app/Profile';
import { TEXT } from '../../locales/text';
import { saveFile } from '../../platform/saveFile';
import { shareLink } from '../../platform/share';
import { LONGEST_PLAYER_NAME, tidyName } from '../../systems/runner/sharing/playerName';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { Glyph } from '../kit/Glyph';
import { LinkField } from '../kit/LinkField';
import './sharing.css';

const words = TEXT.sharing;

interface ShareProps {
  readonly text: string;
  readonly link: string;
  /** Given where the link carries the player's name. */
  readonly profile?: Profile;
  readonly picture?: { readonly file: File; readonly alt: string };
  readonly onClose: () => void;
}

function NameField({ profile }: { profile: Profile }): JSX.Element {
  const [typed, setTyped] = useState(profile.settings.peek().playerName ?? '');
  const rename = (name: string): void => {
    setTyped(name);
    profile.update(({ settings }) => (settings.playerName = tidyName(name)));
  };
  return (
    <label class="link-field name-field">
      {words.name}
      <input
        value={typed}
        dir="auto"
        maxLength={LONGEST_PLAYER_NAME}
        autocomplete="nickname"
        onInput={(event) => rename(event.currentTarget.value)}
      />
    </label>
  );
}

function Preview({ file, alt }: { file: File; alt: string }): JSX.Element {
  const address = useMemo(() => URL.createObjectURL(file), [file]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  return <img class="share-picture" src={address} alt={alt} draggable={false} />;
}

/** Shows what a friend will get, and sends it by the share sheet or copies it. */
export function ShareDialog({ text, link, profile, picture, onClose }: ShareProps): JSX.Element {
  const [copied, setCopied] = useState<string>();
  const send = (): void =>
    void shareLink(text, link, picture?.file).then((how) =>
      setCopied(how === 'copied' ? link : undefined),
    );
  const actions = (
    <>
      <Button label={TEXT.close} onPress={onClose}>
        <Glyph name="cross" />
      </Button>
      {picture && (
        <Button colour="blue" onPress={() => saveFile(picture.file.name, picture.file)}>
          {words.savePicture}
        </Button>
      )}
      <Button colour="green" autofocus onPress={send}>
        <Glyph name="share" />
        {words.send}
      </Button>
    </>
  );
  return (
    <Dialog
      title={words.title}
      class={`share-sheet ${picture ? 'pictured' : ''}`}
      actions={actions}
      onDismiss={onClose}
    >
      {picture && <Preview {...picture} />}
      <div>
        <p class="share-text">{text}</p>
        {profile && <NameField profile={profile} />}
        <LinkField link={link} isCopied={copied === link} />
      </div>
    </Dialog>
  );
}
