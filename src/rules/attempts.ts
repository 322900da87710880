import { orRefusal, Refusal } from '../text/refusal.js';

/** The results of those that are legal; if none is, the first refusal. */
export function whicheverWork<Item, Value>(items: readonly Item[], attempt: (item: Item) => Value): Value[] {
  const tried = items.map((item) => orRefusal(() => attempt(item)));
  const values = tried.filter((one): one is Value => !(one instanceof Refusal));
  if (values.length === 0 && tried[0]) throw tried[0];
  return values;
}
