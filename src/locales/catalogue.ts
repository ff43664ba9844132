import type { GetICUArgs } from '@schummar/icu-type-parser';

/** Messages by name, in groups to any depth. */
export interface Catalogue {
  readonly [name: string]: string | Catalogue;
}

/** A list is joined with “and”, a number is shown whole, and a flag selects `true` or `other`. */
type MessageValue = string | number | boolean | readonly string[];
export type MessageValues = Readonly<Record<string, MessageValue>>;

type Arguments<Message extends string> = GetICUArgs<
  Message,
  { ICUArgument: MessageValue; ICUNumberArgument: number }
>;
type Values<Message extends string> = {
  readonly [Name in keyof Arguments<Message>]: Arguments<Message>[Name] extends number
    ? number
    : MessageValue;
};

/** A catalogue as code uses it: a message with parameters is a function of them. */
export type Wording<Group> = {
  readonly [Name in keyof Group]: Group[Name] extends `${string}{${string}`
    ? (values: Values<Group[Name]>) => string
    : Group[Name] extends string
      ? string
      : Wording<Group[Name]>;
};

/** Each message under its whole name, such as `shop.buy`. */
export function flatten(group: Catalogue, prefix = ''): [id: string, message: string][] {
  return Object.entries(group).flatMap(([name, entry]): [string, string][] =>
    typeof entry === 'string' ? [[prefix + name, entry]] : flatten(entry, `${prefix}${name}.`),
  );
}
