/** What joins other words. */
export const format = {
  comma: ', ',
  fullStop: '.',
  space: ' ',
  labelled: '{label}: {value}',
  times: '{name} ×{count}',
  megabytes: '{amount} MB',
  quoted: '“{text}”',
  outOfSpoken: '{count} of {whole}',
} as const;
