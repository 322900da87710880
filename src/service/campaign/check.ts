import { joinText, mentions, strong, type Text, text } from '../../text/text.js';
import { LET_EDDA_IN } from '../core/let-in.js';
import { lookIfPlayed } from '../core/look.js';
import { PERMISSIONS } from '../core/permissions.js';
import type { Answer, Caller, Request } from '../core/request.js';
import { playedIn } from './channels.js';

export const lackingLines = ({ lacking }: Caller): Text[] =>
  lacking.map(
    (permission) => text`Edda lacks ${strong(PERMISSIONS[permission][0])} here, for ${PERMISSIONS[permission][1]}.`,
  );

export async function checkCampaign(request: Request): Promise<Answer> {
  const visit = await lookIfPlayed(request);
  const lacking = lackingLines(request.caller);
  const permissions =
    lacking.length > 0
      ? [...lacking, ['Grant them to Edda’s role, in the channel’s permissions.']]
      : [['Edda has every permission that it needs here.']];
  const lines = request.caller.needsLettingIn
    ? [[LET_EDDA_IN], ...(lacking.length > 0 ? permissions : [])]
    : permissions;
  if (!visit) return { kind: 'private', post: { cards: [{ title: 'No campaign here', lines }] } };
  const { name, gmIds } = visit.state.campaign;
  const channels = await playedIn(request.store, visit.state.campaign);
  const about = [
    [visit.rules.name],
    text`GM: ${mentions(gmIds)}`,
    text`Played in ${joinText(
      channels.map((channel) => ({ channel })),
      ' ',
    )}`,
  ];
  return { kind: 'private', post: { cards: [{ title: name, lines: [...about, ...lines] }] } };
}
