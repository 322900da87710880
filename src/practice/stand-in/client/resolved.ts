import { Channel } from '../model/channel.js';
import { attach, type Upload } from '../model/message.js';
import { attachmentPayload, channelPayload, memberPayload, rolePayload, userPayload } from '../model/payloads.js';
import type { User, World } from '../model/world.js';

export type Value = string | number | boolean | User | Channel | Upload;

type Kind = 'users' | 'members' | 'roles' | 'channels' | 'attachments';

export function isUpload(value: Value): value is Upload {
  return typeof value === 'object' && 'bytes' in value;
}

/** Gathers the people, channels and files that an interaction names by id. */
export class Resolved {
  data: Partial<Record<Kind, Record<string, object>>> | undefined;

  constructor(
    readonly world: World,
    readonly user: User,
    readonly channel: Channel,
  ) {}

  /** What goes on the wire: a plain value as it is, and anything else as its id. */
  add(value: Value): string | number | boolean {
    if (typeof value !== 'object') return value;
    if (isUpload(value)) {
      const file = attach(this.world, value);
      return this.#put('attachments', file.id, attachmentPayload(file));
    }
    if (value instanceof Channel) {
      const permissions = String(value.permissionsOf(this.user));
      return this.#put('channels', value.id, { ...channelPayload(this.world, value), permissions });
    }
    const { guild } = this.channel;
    const role = [...(guild?.roles.values() ?? [])].find((each) => each === value);
    if (role) return this.#put('roles', role.id, rolePayload(role));
    if (guild?.members.has(value.id)) {
      const permissions = String(this.channel.permissionsOf(value));
      this.#put('members', value.id, { ...memberPayload(guild, value), user: undefined, permissions });
    }
    return this.#put('users', value.id, userPayload(value));
  }

  #put(kind: Kind, id: string, payload: object): string {
    this.data = { ...this.data, [kind]: { ...this.data?.[kind], [id]: payload } };
    return id;
  }
}
