import { parseArgs } from 'node:util';

/** Saves belong to an address, so the port is fixed and never hunted for. */
const DEFAULT_PORT = 4180;
const EVERY_INTERFACE = '0.0.0.0';

export const USAGE = `Usage: duskward [--port N] [--host H]

  --port N  the port to serve the game on (${DEFAULT_PORT}; 0 takes any free one)
  --host H  the address to listen on (localhost); --host alone lets in phones on your network`;

/** @param {string} problem */
function misuse(problem) {
  return new Error(`${problem}\n\n${USAGE}`);
}

/**
 * @param {string[]} args
 * @returns {{ help: boolean, host: string, port: number }}
 */
export function readOptions(args) {
  const isBareHost = (/** @type {number} */ at) =>
    args[at] === '--host' && (args[at + 1] ?? '-').startsWith('-');
  const { tokens } = parseArgs({
    args: args.map((arg, at) => (isBareHost(at) ? `--host=${EVERY_INTERFACE}` : arg)),
    options: {
      port: { type: 'string' },
      host: { type: 'string' },
      help: { type: 'boolean', short: 'h' },
    },
    strict: false,
    tokens: true,
  });

  const options = { help: false, host: 'localhost', port: DEFAULT_PORT };
  for (const token of tokens) {
    if (token.kind === 'option-terminator') continue;
    if (token.kind === 'positional') throw misuse(`"${token.value}" is not an option.`);
    const { name, rawName, value = '' } = token;
    if (name === 'help') {
      options.help = true;
    } else if (name === 'host') {
      if (!value) throw misuse('--host takes a name or an address.');
      options.host = value;
    } else if (name === 'port') {
      if (!/^\d+$/.test(value) || Number(value) > 65535) {
        throw misuse(`--port takes a whole number from 0 to 65535, not "${value}".`);
      }
      options.port = Number(value);
    } else {
      throw misuse(`There is no option ${rawName}.`);
    }
  }
  return options;
}
