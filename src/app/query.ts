import { OWN_MAP_PREFIX } from '../systems/maps/missions';

/** Redirects and link scanners each encode a link once more. */
const MOST_ENCODINGS = 3;

const ENCODED_QUERY = /^\??mode(?:%(?:25)*3D|=\w+%(?:25)*26)/i;
/** As HTML writes it, any number of times over, or as JSON does. */
const ESCAPED_AMPERSAND = /(?:&|(?:\\|%5C)u0026)(?:(?:amp|(?:#|%23)(?:0*38|x0*26))(?:;|%3B))*/gi;
const ESCAPED_EQUALS = /&(?:#0*61|#x0*3D|equals);/gi;
const SOFT_BREAK = /=(?:%0D|%0A|[\r\n])*/gi;
/** Some sites add their own query with a second question mark. */
const TRACKING_TAIL = /\?(?:utm_\w+|\w+clid|mc_[ce]id|igsh(?:id)?|si|ref|ref_src|source)=[^&?#]*/g;
/** What wrapping leaves in a line: spaces, invisible characters, and the marks of a quoted reply. */
const WRAPPING = /[\s\p{Cf}>]/gu;

/** Unlike `decodeURIComponent`, it lets a stray percent sign be. */
function percentDecode(text: string): string {
  return new URLSearchParams(`=${text.replace(/[&+]/g, encodeURIComponent)}`).get('') ?? '';
}

/** A text as it is, and then with each further layer of percent-encoding taken off. */
export function decodings(text: string): string[] {
  const layers = [text];
  for (let layer = text; layers.length <= MOST_ENCODINGS; layers.push(layer))
    layer = percentDecode(layer);
  return layers;
}

/** Mail's quoted-printable writes `=` as `=3D`, and ends each wrapped line with `=`. */
function unquote(query: string): string {
  if (!/^\??mode=3D/.test(query.replace(/=(?!3D)(?:%0D|%0A|\s)*/g, ''))) return query;
  return query.replace(/[^&]+/g, (field) => {
    const [name = '', ...rest] = field.split('=3D');
    const parts = rest.length > 0 ? [name, rest.join('3D')] : [name];
    return parts.map((part) => part.replace(SOFT_BREAK, '')).join('=');
  });
}

/** Takes off a tracking tail, and any encoding of the query as a whole. Its values keep their own. */
export function unescapeQuery(query: string): string {
  const decoded = decodings(query).find((layer) => !ENCODED_QUERY.test(layer)) ?? query;
  return unquote(decoded.replace(TRACKING_TAIL, ''))
    .replace(ESCAPED_AMPERSAND, '&')
    .replace(ESCAPED_EQUALS, '=');
}

/** The one word in a text that has been wrapped or punctuated. Any other text is left alone. */
function wordIn(text: string): string {
  const bare = (decodings(text).at(-1) ?? text).replace(WRAPPING, '').replace(/[?#<\]|].*/, '');
  return /^([\w-]+)[^\p{L}\p{N}]*$/u.exec(bare)?.[1] ?? text;
}

/** A player chose it, so a full stop or a space may be part of it. */
function isFreeText(name: string, value: string): boolean {
  return name === 'seed' || (name === 'map' && value.startsWith(OWN_MAP_PREFIX));
}

/**
 * A query's fields, less what chat and mail have plainly added. It may come with its fragment,
 * which is where a browser puts all that follows `&#38;`.
 */
export function readQuery(query: string): URLSearchParams {
  const fields = unescapeQuery(query).replace(/#.*/s, '');
  return new URLSearchParams(
    [...new URLSearchParams(fields)].map(([written, value]) => {
      const name = wordIn(written.replace(WRAPPING, '').replace(/^(?:amp;)+/, ''));
      return [name, isFreeText(name, value) ? value : wordIn(value)];
    }),
  );
}
