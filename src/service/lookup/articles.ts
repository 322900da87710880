import type { Template } from '../../rules/ruleset/characters.js';
import type { Article } from '../../rules/ruleset/compendium.js';
import type { Situation } from '../../rules/scene.js';
import type { Setting } from '../../rules/settings.js';
import { strong, text } from '../../text/text.js';
import { presentLabel, settingsOf } from '../campaign/settings.js';

/** An article, which may be about a foe whose figures the reader's role decides. */
export interface Topic extends Article {
  readonly foe?: Template;
}

const foeTopic = ({ rules }: Situation, kind: string, foe: Template): Topic => ({
  names: [foe.name],
  kind,
  about: `${rules.characters.summary(foe)}.`,
  foe,
});

const settingTopic = (situation: Situation, setting: Setting): Topic => ({
  names: [setting.label],
  kind: 'Setting',
  about: `In this campaign: ${presentLabel(situation, setting)}.`,
  details: () => setting.choices.flatMap(({ label, about }) => (about ? [text`${strong(label)}: ${about}`] : [])),
});

/** All that anyone in the campaign may look up. It changes only with the ruleset and its settings. */
export function openTopics(situation: Situation): Topic[] {
  const { compendium, characters, play } = situation.rules;
  const undescribed = new Map(characters.foes.map((foe) => [foe.name, foe]));
  const written = compendium(situation).map((article): Topic => {
    const foe = article.kind === 'Creature' ? undescribed.get(article.names[0]) : undefined;
    if (foe) undescribed.delete(foe.name);
    return foe ? { ...article, foe } : article;
  });
  return [
    ...written,
    ...[...undescribed.values()].map((foe) => foeTopic(situation, 'Foe', foe)),
    ...play.conditions.map(({ name, about }): Topic => ({ names: [name], kind: 'Condition', about: `${about}.` })),
    ...settingsOf(situation).map((setting) => settingTopic(situation, setting)),
  ];
}

/** They must have been loaded. */
export const ownFoeTopics = (situation: Situation): Topic[] =>
  [...situation.state.foes.values()].map((foe) => foeTopic(situation, 'Your foe', foe));
