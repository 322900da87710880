import { TABLE_SETTINGS } from '../../rules/combat/settings.js';
import { fitPools } from '../../rules/pools.js';
import type { Situation } from '../../rules/scene.js';
import { type Setting, settingOf } from '../../rules/settings.js';
import { livingCast } from '../../rules/state.js';
import { fold, matchNames, pickName, suggestNames } from '../../text/names.js';
import { orList } from '../../text/phrases.js';
import type { Choice, Post } from '../../text/post.js';
import { Refusal } from '../../text/refusal.js';
import { strong, type Text, text } from '../../text/text.js';
import { look, privately, requireGm, words } from '../core/look.js';
import type { Answer, Request, Suggestion } from '../core/request.js';
import { suggestion } from '../core/suggest.js';
import { sayHere, write } from '../core/write.js';

export const settingsOf = ({ rules }: Situation): Setting[] => [...rules.settings, ...TABLE_SETTINGS];
const namesOfSetting = ({ label, key }: Setting): string[] => [label, key];
const namesOfChoice = ({ label, value }: Choice): string[] => [label, value];

const pickSetting = (situation: Situation, typed: string): Setting =>
  pickName(typed, settingsOf(situation), namesOfSetting, 'setting');

const labelOf = (setting: Setting, value: string): string =>
  setting.choices.find((choice) => choice.value === value)?.label ?? value;

export const presentLabel = (situation: Situation, setting: Setting): string =>
  labelOf(setting, settingOf(situation.state, setting));

function readValue(setting: Setting, typed: string): string {
  if (
    ['default', 'standard', 'reset'].includes(fold(typed)) &&
    !setting.choices.some(({ value }) => value === fold(typed))
  ) {
    return setting.standard;
  }
  const exact = setting.choices.find((choice) => namesOfChoice(choice).some((name) => fold(name) === fold(typed)));
  if (exact) return exact.value;
  if (setting.parse) return setting.parse(typed);
  const [choice, ...others] = matchNames(typed, setting.choices, namesOfChoice);
  if (choice && others.length === 0) return choice.value;
  throw new Refusal(`${setting.label} can be ${orList(setting.choices.map(({ label }) => `“${label}”`))}.`);
}

const topicOf = ({ topic = 'House rules' }: Setting): string => topic;

function overview(situation: Situation): Post {
  const settings = settingsOf(situation);
  const lineOf = (setting: Setting): Text => {
    const isOwn = settingOf(situation.state, setting) !== setting.standard;
    return text`${setting.label}: ${strong(presentLabel(situation, setting))}${isOwn ? ' (changed)' : ''}`;
  };
  const fields = [...new Set(settings.map(topicOf))].map((name) => ({
    name,
    lines: settings.filter((setting) => topicOf(setting) === name).map(lineOf),
  }));
  const footer = 'A GM changes one with /campaign settings, giving its name and a value.';
  return { cards: [{ author: situation.rules.name, title: 'Settings', lines: [], fields, footer }] };
}

function choicesPost(situation: Situation, setting: Setting): Post {
  const lines = setting.choices.map(({ label, about }) => text`${strong(label)}${about ? `: ${about}` : ''}`);
  return { cards: [{ title: `${setting.label}: ${presentLabel(situation, setting)}`, lines }] };
}

export async function changeSettings(
  request: Request,
  typed: { setting?: string | undefined; value?: string | undefined },
): Promise<Answer> {
  const { setting: name, value } = typed;
  if (name === undefined && value !== undefined) throw new Refusal('Say which setting that value is for.');
  if (name === undefined || value === undefined) {
    const visit = await look(request);
    return privately(visit, name === undefined ? overview(visit) : choicesPost(visit, pickSetting(visit, name)));
  }
  return write(request, { summary: 'A setting changed' }, (input) => {
    requireGm(input, 'change its settings');
    const { campaign } = input.state;
    const setting = pickSetting(input, name);
    const [was, chosen] = [presentLabel(input, setting), readValue(setting, value)];
    const change = chosen === settingOf(input.state, setting) ? 'unchanged' : `was ${was}`;
    const { [setting.key]: _, ...others } = campaign.settings;
    campaign.settings = chosen === setting.standard ? others : { ...others, [setting.key]: chosen };
    for (const character of livingCast(input.state)) fitPools(input, character);
    input.entry.summary = `${setting.label} set to ${labelOf(setting, chosen)}`;
    sayHere(input, words(text`${strong(setting.label)}: ${labelOf(setting, chosen)} (${change}).`));
  });
}

export async function suggestSettings(request: Request, typed: string): Promise<Suggestion[]> {
  const visit = await look(request);
  return suggestNames(typed, settingsOf(visit), namesOfSetting).map((one) =>
    suggestion(one.label, presentLabel(visit, one)),
  );
}

export async function suggestValues(request: Request, typed: string, name: string): Promise<Suggestion[]> {
  const visit = await look(request);
  requireGm(visit, 'change its settings');
  if (name === '') throw new Refusal('Choose the setting first.');
  const { choices } = pickSetting(visit, name);
  return suggestNames(typed, choices, namesOfChoice).map(({ label, about }) => suggestion(label, about));
}
