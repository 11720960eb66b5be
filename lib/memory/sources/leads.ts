import type { Lead } from '../../core/capture';
import type { Source } from '../../core/source';

const leadsKept = 5;

/** Records what led to the visit at `at`. `lead.from` must already be a row id, not a digest. */
export function withVisitLead(source: Source, lead: Lead | undefined, at: number): Source {
  const { leads = [] } = source;
  if (!lead || lead.from === source.id || leads.some((known) => known.at === at)) return source;
  return { ...source, leads: [...leads, { ...lead, at }].sort((a, b) => a.at - b.at).slice(-leadsKept) };
}
