import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import { writeQuery } from '../../app/route';
import { routeOf, type Skirmish } from '../../app/skirmish/Skirmish';
import { TEXT } from '../../locales/text';
import { linkTo, shareLink } from '../../platform/share';
import { LinkField, type SharedLink } from '../kit/LinkField';
import { islandName } from '../wording/islandName';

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
  const [shared, setShared] = useState<SharedLink>();
  if (!skirmish) return undefined;
  const link = linkTo(writeQuery(routeOf(skirmish)));
  return {
    share() {
      void shareLink(words.shareText({ name: islandName(name), held }), link).then((outcome) =>
        setShared({ link, isCopied: outcome === 'copied' }),
      );
    },
    field: shared?.link === link ? <LinkField {...shared} /> : undefined,
  };
}
