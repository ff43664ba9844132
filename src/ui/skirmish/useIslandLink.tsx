import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { writeQuery } from '../../app/route';
import { routeOf, type Skirmish } from '../../app/skirmish/Skirmish';
import { linkTo, shareLink } from '../../platform/share';
import { TEXT } from '../text';
import './link.css';

const words = TEXT.skirmish;

interface IslandLink {
  readonly share: () => void;
  /** The link, once it has been shared, for wherever nothing else can pass it on. */
  readonly field?: JSX.Element;
}

/** Shares a skirmish. `held` is the count of nights to boast of. */
export function useIslandLink(
  skirmish: Skirmish | undefined,
  name: string,
  held = 0,
): IslandLink | undefined {
  const [shared, setShared] = useState<{ link: string; isCopied: boolean }>();
  if (!skirmish) return undefined;
  const link = linkTo(writeQuery(routeOf(skirmish)));
  return {
    share() {
      void shareLink(words.shareText(name, held), link).then((outcome) =>
        setShared({ link, isCopied: outcome === 'copied' }),
      );
    },
    field:
      shared?.link === link ? (
        <label class="island-link">
          <span role="status">{shared.isCopied ? words.linkCopied : words.copyLink}</span>
          <input readOnly value={link} onFocus={(event) => event.currentTarget.select()} />
        </label>
      ) : undefined,
  };
}
