import type { JSX } from 'preact';
import { TEXT } from '../text';
import './LinkField.css';

export interface SharedLink {
  readonly link: string;
  readonly isCopied: boolean;
}

/** A link that has been shared is always shown as well, for wherever nothing else can pass it on. */
export function LinkField({ link, isCopied }: SharedLink): JSX.Element {
  return (
    <label class="link-field">
      <span role="status">{isCopied ? TEXT.linkCopied : TEXT.copyLink}</span>
      <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
    </label>
  );
}
