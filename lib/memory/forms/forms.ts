import type { Claim, Fact } from '../../core/fact';
import type { Field } from '../../core/forms/field';
import type { FillIdentity } from '../../core/forms/identity';
import { digestOf } from '../../core/intake/identity';
import { redactSecrets } from '../../core/redaction/redact';
import { strictest } from '../../core/sharing/policy';
import { siteOf } from '../../core/source';
import type { Memory } from '../memory';
import type { SearchableMemory } from '../recall/recall';
import { CachedEncoder } from '../suggestions/cached-encoder';
import { answersIn, answersLike, captureOfAnswers, type EarlierAnswer } from './earlier-answers';
import { keepForms, keptForms } from './kept-forms';
import { answerProposal, factProposals, passageProposals } from './open-questions';
import { layoutOf, type PlacedField, questionOf, speaksOfSomeoneElse } from './plan/layout';
import { type FormAnswer, isOpenQuestion, type NewInForm, newInForm } from './plan/new-in-form';
import { identitiesIn } from './plan/person';
import { type FillPlan, type PlanRow, type Proposal, rowFromFacts } from './plan/plan';
import { recogniseFields } from './recognise/recognise';

/** All of a page's fields, in order. `url` is the page's address as the browser reports it. */
export type FormToFill = { url: string; title: string; fields: Field[]; identity: FillIdentity };

/** A limit, since each of these runs a search. */
const mostPassageSearches = 6;
const modelDeadlineMs = 5_000;

/** Plans forms from the memory, and learns from those that were sent. */
export class Forms {
  readonly #encoder = new CachedEncoder();

  constructor(private readonly memory: Memory) {}

  /** Proposes values for the fields whose indexes are in `shown`. Nothing is given to the page. */
  async plan({ fields, identity, ...page }: FormToFill, shown: number[]): Promise<FillPlan> {
    await this.memory.changes.settled();
    const { memory } = this;
    const facts = memory.profile.facts();
    const earlier = await this.#earlier(memory);
    const encode = this.#encoder.using(memory.models, AbortSignal.timeout(modelDeadlineMs));
    let searches = 0;
    const answer = async (placed: PlacedField): Promise<Proposal[]> => {
      const alike = await answersLike(questionOf(placed.field), page.title, earlier, encode);
      const known = [
        ...factProposals(placed, facts),
        ...alike.map((each) => answerProposal(each, placed, page, facts)),
      ].filter(({ value }) => value);
      const maySearch = known.length === 0 && placed.field.type === 'textarea' && searches++ < mostPassageSearches;
      return maySearch ? passageProposals(placed, facts, memory) : known;
    };
    const rows: PlanRow[] = [];
    for (const [at, placed] of layoutOf(fields, recogniseFields(fields)).entries()) {
      const row = rowFromFacts(placed, shown.includes(at) ? facts : [], identity);
      if (
        shown.includes(at) &&
        isOpenQuestion(placed) &&
        row.question &&
        !speaksOfSomeoneElse(placed.field) &&
        /^(?:home|work)$/.test(identity)
      ) {
        const proposals = await answer(placed);
        rows.push({
          ...row,
          proposals,
          ticked: proposals[0] !== undefined && proposals[0].origin !== 'passage' && !proposals[0].namesOther,
        });
      } else rows.push(row);
    }
    return { rows: await this.#judged(rows, siteOf(page.url)), identities: identitiesIn(facts) };
  }

  /** What is new among the `values` of a submitted form, one for each field. Nothing is stored. */
  async news({ fields, identity, title }: FormToFill, values: string[]): Promise<NewInForm> {
    await this.memory.changes.settled();
    const safe = values.map((value) => (redactSecrets(value) === value ? value : ''));
    const facts: Fact[] = this.memory.profile.facts();
    const layout = layoutOf(fields, recogniseFields(fields));
    const { facts: offered, answers } = newInForm(layout, safe, facts, identity);
    const { memory } = this;
    const earlier = await this.#earlier(memory);
    const encode = this.#encoder.using(memory.models, AbortSignal.timeout(modelDeadlineMs));
    const fresh: FormAnswer[] = [];
    for (const { question, answer } of answers) {
      const isFact = layout.some(
        (placed) =>
          questionOf(placed.field) === question && factProposals(placed, facts).some(({ value }) => value === answer),
      );
      const same = earlier.filter(({ item }) => item.text === answer);
      if (!isFact && (await answersLike(question, title, same, encode)).length === 0) fresh.push({ question, answer });
    }
    return { facts: offered, answers: fresh };
  }

  /** Stores claims and answers. Pass only those that the user accepted. */
  async remember(page: Pick<FormToFill, 'url' | 'title'>, claims: Claim[], answers: FormAnswer[]): Promise<void> {
    if (claims.length > 0) await this.memory.profile.correct({ action: 'addAll', claims });
    if (answers.length === 0) return;
    const { records } = this.memory;
    const now = this.memory.now();
    const capture = captureOfAnswers(page, answers, now);
    const id = await records.idOf(await digestOf(capture));
    await keepForms(this.memory.store, [id, ...(await keptForms(this.memory.store))]);
    await this.memory.sources.remember([capture]);
    await this.memory.sources.setNeverShorten(id, true);
  }

  async #earlier({ records }: SearchableMemory): Promise<EarlierAnswer[]> {
    return answersIn((await records.read(await keptForms(this.memory.store))).filter((source) => source !== undefined));
  }

  async #judged(rows: PlanRow[], destination: string): Promise<PlanRow[]> {
    const items = [
      ...new Map(
        rows.flatMap(({ proposals }) => proposals.flatMap((each) => each.items)).map((item) => [item.key, item]),
      ).values(),
    ];
    const verdicts = await this.memory.sharing.judge(destination, items);
    const judged = (proposal: Proposal): Proposal => {
      const own = proposal.items.flatMap(({ key }) => verdicts[items.findIndex((item) => item.key === key)] ?? []);
      return { ...proposal, withheld: strictest(own) };
    };
    return rows.map((row) => ({ ...row, proposals: row.proposals.map(judged) }));
  }
}
