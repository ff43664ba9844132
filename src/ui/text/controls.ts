type Names = Readonly<Record<string, string | undefined>>;

export const controls = {
  road: 'The road',
  board: 'The island',

  arrows: 'Arrows',
  dPad: 'D-pad',
  rightStick: 'Right stick',
  numberPad: (key: string): string => `Num ${key}`,
  keyNames: {
    ArrowUp: 'Up',
    ArrowDown: 'Down',
    ArrowLeft: 'Left',
    ArrowRight: 'Right',
    Escape: 'Esc',
    Backspace: 'Bksp',
    Delete: 'Del',
    PageUp: 'PgUp',
    PageDown: 'PgDn',
    NumpadAdd: 'Num +',
    NumpadSubtract: 'Num −',
    NumpadMultiply: 'Num *',
    NumpadDivide: 'Num /',
    NumpadDecimal: 'Num .',
    PadUp: 'D-pad up',
    PadDown: 'D-pad down',
    PadLeft: 'D-pad left',
    PadRight: 'D-pad right',
  } as Names,
  /** As on a US keyboard, where the layout is not known. */
  signs: {
    Backquote: '`',
    Minus: '-',
    Equal: '=',
    BracketLeft: '[',
    BracketRight: ']',
    Backslash: '\\',
    IntlBackslash: '<',
    Semicolon: ';',
    Quote: '’',
    Comma: ',',
    Period: '.',
    Slash: '/',
  } as Names,
  anyOf: (names: readonly string[]): string =>
    new Intl.ListFormat('en-GB', { type: 'disjunction' }).format(names),
  click: 'click',
} as const;
