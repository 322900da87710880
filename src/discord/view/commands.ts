/** A process serves one application, so one list serves every view. */
let ids: ReadonlyMap<string, string> = new Map();

export function noteCommandIds(registered: readonly { readonly id: string; readonly name: string }[]): void {
  ids = new Map(registered.map(({ id, name }) => [name, id]));
}

/** A command that can be tapped, if Discord has given it an id. A subcommand has its group's id. */
export function commandMention(command = ''): string | undefined {
  const id = ids.get(command.split(' ')[0] ?? '');
  return id && `</${command}:${id}>`;
}
