import type { RandomTable } from '../rules/state.js';
import type { Queries } from './store.js';

export type TableHeading = Omit<RandomTable, 'source'>;

export function tableHeadings(queries: Queries, campaignId: number): Promise<TableHeading[]> {
  const select = { id: true, name: true, shared: true };
  return queries.randomTable.findMany({ where: { campaignId }, select, orderBy: { name: 'asc' } });
}

export function tablesOf(queries: Queries, campaignId: number): Promise<RandomTable[]> {
  return queries.randomTable.findMany({ where: { campaignId }, omit: { campaignId: true }, orderBy: { name: 'asc' } });
}
