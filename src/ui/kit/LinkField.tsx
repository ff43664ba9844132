import type { JSX } from 'preact';
import { useEffect, useRef } from 'preact/hooks';
import { TEXT } from '../../locales/text';
import './LinkField.css';

export interface SharedLink {
  readonly link: string;
  readonly isCopied: boolean;
}

/** A link that has been shared is always shown as well, for wherever nothing else can pass it on. */
export function LinkField({ link, isCopied }: SharedLink): JSX.Element {
  const field = useRef<HTMLLabelElement>(null);
  // On a short screen it may arrive below the fold.
  useEffect(() => {
    field.current?.scrollIntoView({ block: 'nearest' });
  }, []);
  return (
    <label ref={field} class="link-field">
      <span role="status">{isCopied ? TEXT.linkCopied : TEXT.copyLink}</span>
      <input
        readOnly
        aria-label={TEXT.copyLink}
        dir="ltr"
        value={link}
        onFocus={(event) => event.currentTarget.select()}
      />
    </label>
  );
}
