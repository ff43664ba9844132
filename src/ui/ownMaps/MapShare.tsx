import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { writeQuery } from '../../app/route';
import { TEXT } from '../../locales/text';
import { linkTo } from '../../platform/share';
import { LINK_LIMITS } from '../../systems/core/linkLimits';
import { writeMapText } from '../../systems/maps/own/mapLink';
import type { Mission } from '../../systems/tactics/mission';
import { Button } from '../kit/Button';
import { Dialog } from '../kit/Dialog';
import { ShareDialog } from '../sharing/ShareDialog';

const words = TEXT.sharing;

function MapLink({ mission, onClose }: { mission: Mission; onClose: () => void }): JSX.Element {
  const link = useMemo(
    () => linkTo(writeQuery({ mode: 'tactics', island: writeMapText(mission) })),
    [mission],
  );
  if (link.length <= LINK_LIMITS.written)
    return (
      <ShareDialog text={words.mapText({ name: mission.name })} link={link} onClose={onClose} />
    );
  const close = (
    <Button autofocus onPress={onClose}>
      {TEXT.close}
    </Button>
  );
  return (
    <Dialog title={words.title} colour="red" actions={close} onDismiss={onClose}>
      <p role="alert">{words.mapTooLarge({ length: link.length, limit: LINK_LIMITS.written })}</p>
    </Dialog>
  );
}

/** Sends an imported map as a link, if it fits in one. */
export function MapShare({ mission }: { mission: Mission }): JSX.Element {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Button colour="blue" onPress={() => setOpen(true)}>
        {TEXT.runner.share}
      </Button>
      {isOpen && <MapLink mission={mission} onClose={() => setOpen(false)} />}
    </>
  );
}
