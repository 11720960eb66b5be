import type { Field } from '../../forms/field';
import { layoutOf, type Placed, questionOf, speaksOfSomeoneElse } from '../../forms/plan/layout';
import { type FormAnswer, isOpen, type News, newsIn } from '../../forms/plan/news';
import { type Identity, identitiesIn } from '../../forms/plan/person';
import { type Plan, type Proposal, type Row, rowFromFacts } from '../../forms/plan/plan';
import { recognise } from '../../forms/recognise/recognise';
import { redactSecrets } from '../../privacy/redact';
import { Encoder } from '../context/encoder';
import type { Claim, Fact } from '../facts/fact';
import { digestOf } from '../ingest/identity';
import type { Memory } from '../memory';
import type { Reach } from '../recall/recall';
import { strictest } from '../sharing/policy';
import { siteOf } from '../source';
import { answersIn, answersLike, captureOfAnswers, type EarlierAnswer } from './earlier-answers';
import { keepForms, keptForms } from './kept-forms';
import { answerProposal, factProposals, passageProposals } from './open-questions';

/** All of a page's fields, in order. `url` is the page's address as the browser reports it. */
export type Form = { url: string; title: string; fields: Field[]; identity: Identity };

/** Each of these costs a search. */
const mostPassageSearches = 6;
const modelDeadlineMs = 5_000;

/** Plans forms from the memory, and learns from those that were sent. */
export class Forms {
  readonly #encoder = new Encoder();

  constructor(private readonly memory: Memory) {}

  /** Only the fields at `shown` get proposals. Nothing here is a release. */
  async plan({ fields, identity, ...page }: Form, shown: number[]): Promise<Plan> {
    await this.memory.settled();
    const [facts, reach] = [this.memory.profile.facts(), this.memory.reach()];
    const earlier = await this.#earlier(reach);
    const encode = this.#encoder.using(reach.models, AbortSignal.timeout(modelDeadlineMs));
    let searches = 0;
    const answer = async (placed: Placed): Promise<Proposal[]> => {
      const alike = await answersLike(questionOf(placed.field), page.title, earlier, encode);
      const known = [
        ...factProposals(placed, facts),
        ...alike.map((each) => answerProposal(each, placed, page, facts)),
      ].filter(({ value }) => value);
      const maySearch = known.length === 0 && placed.field.type === 'textarea' && searches++ < mostPassageSearches;
      return maySearch ? passageProposals(placed, facts, reach) : known;
    };
    const rows: Row[] = [];
    for (const [at, placed] of layoutOf(fields, recognise(fields)).entries()) {
      const row = rowFromFacts(placed, shown.includes(at) ? facts : [], identity);
      if (
        shown.includes(at) &&
        isOpen(placed) &&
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

  /** What is new among the `values` of a form that was sent, one for each field. Nothing is stored. */
  async news({ fields, identity, title }: Form, values: string[]): Promise<News> {
    await this.memory.settled();
    const safe = values.map((value) => (redactSecrets(value) === value ? value : ''));
    const facts: Fact[] = this.memory.profile.facts();
    const layout = layoutOf(fields, recognise(fields));
    const { facts: offered, answers } = newsIn(layout, safe, facts, identity);
    const reach = this.memory.reach();
    const earlier = await this.#earlier(reach);
    const encode = this.#encoder.using(reach.models, AbortSignal.timeout(modelDeadlineMs));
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

  /** Call only with what the user has said yes to. */
  async remember(page: Pick<Form, 'url' | 'title'>, claims: Claim[], answers: FormAnswer[]): Promise<void> {
    if (claims.length > 0) await this.memory.profile.correct({ action: 'addAll', claims });
    if (answers.length === 0) return;
    const { records, now } = this.memory.reach();
    const capture = captureOfAnswers(page, answers, now);
    const id = await records.idOf(await digestOf(capture));
    await keepForms(this.memory.store, [id, ...(await keptForms(this.memory.store))]);
    await this.memory.remember([capture]);
    await this.memory.setNeverShorten(id, true);
  }

  async #earlier({ records }: Reach): Promise<EarlierAnswer[]> {
    return answersIn((await records.read(await keptForms(this.memory.store))).filter((source) => source !== undefined));
  }

  async #judged(rows: Row[], destination: string): Promise<Row[]> {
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
