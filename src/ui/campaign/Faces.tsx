import type { JSX } from 'preact';
import { TEXT } from '../../locales/text';
import { Icon } from '../kit/Icon';
import type { CastKind } from './castOf';
import './Faces.css';

/** A row of pictures, each over its name. */
export function Faces({ kinds }: { kinds: readonly CastKind[] }): JSX.Element {
  return (
    <span class="named-faces">
      {kinds.map((kind) => (
        <span key={kind}>
          <Icon name={kind} />
          {TEXT.tactics.things[kind].name}
        </span>
      ))}
    </span>
  );
}
