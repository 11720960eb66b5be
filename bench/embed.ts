import { engineOf, saveNote, untilEmbedded } from '../cli/browser/control';
import type { RunningBrowser } from '../cli/browser/launch';
import { fetchModel } from '../cli/extension/models';
import { defaultEmbedder } from '../lib/core/model-catalogue';
import { splitText } from '../lib/memory/sources/split';
import { loadEmbedder, weightsOptions } from '../lib/models/embedder';
import { inWorker, withProfile } from './browser/extension';
import { paragraphs } from './corpus/prose';
import { type Figures, percentile, timed, timeEach } from './measure/timing';

type Ours = { passagesPerS: number; queryMs: number; threads: number };

/** The whole path counts: inbox, index, embedding and the commits of the vectors. */
async function benchEngine(browser: RunningBrowser, notes: string[], texts: string[]): Promise<Ours> {
  const engine = engineOf(browser);
  const embedAll = async (all: string[]): Promise<void> => {
    for (const note of all) await saveNote(browser, note);
    await engine.sources.drainInbox();
    await untilEmbedded(browser);
  };
  await embedAll(notes.slice(0, 2));
  const ms = await timed(() => embedAll(notes));
  const { model } = await engine.work.status();
  const queries = texts.slice(0, 50).map((text) => ({ text: text.split(' ').slice(0, 8).join(' '), quick: true }));
  const queryMs = percentile(await inWorker(browser, 'client', queries), 50);
  return { passagesPerS: (1000 * texts.length) / ms, queryMs, threads: model.state === 'ready' ? model.threads : 0 };
}

async function nativePassagesPerS(texts: string[], threads: number): Promise<number> {
  const options = { ...weightsOptions(defaultEmbedder, 'cpu'), session_options: { intraOpNumThreads: threads } };
  const embed = await loadEmbedder(defaultEmbedder, await fetchModel(defaultEmbedder), options);
  await timeEach(texts.slice(0, 20), (text) => embed([text]));
  return (1000 * texts.length) / (await timed(() => timeEach(texts, (text) => embed([text]))));
}

export function benchEmbed(): Promise<Figures> {
  return withProfile(async (inBrowser) => {
    const prose = await paragraphs(600);
    // Notes of 3 to 28 paragraphs, whose passages are the texts that all three runtimes embed.
    const notes: string[] = [];
    while (prose.length > 0) notes.push(prose.splice(0, 3 + ((notes.length * 7) % 26)).join('\n\n'));
    const texts = notes.flatMap((note) =>
      splitText(note).map((end, at, cuts) => note.slice(cuts[at - 1] ?? 0, end).trim()),
    );
    const ours = await inBrowser('real', (browser) => benchEngine(browser, notes, texts));
    return {
      passages: texts.length,
      meanCharacters: texts.join('').length / texts.length,
      ...ours,
      stockPassagesPerS: await withProfile((fresh) => fresh('real', (browser) => inWorker(browser, 'stock', texts))),
      nativePassagesPerS: await nativePassagesPerS(texts, ours.threads),
    };
  });
}
