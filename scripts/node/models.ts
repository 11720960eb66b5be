import { fetchModel } from '../../cli/extension/models';
import type { Models } from '../../lib/core/model-calls';
import { defaultEmbedder, type EmbeddingModel, reranker } from '../../lib/core/model-catalogue';
import { loadEmbedder, weightsOptions } from '../../lib/models/embedder';
import { loadReranker } from '../../lib/models/reranker';
import { cacheOutputs } from './output-cache';

const session_options = { intraOpNumThreads: Number(process.env.THROUGHLINE_THREADS ?? 0) };

/** The shipped models on native onnxruntime. Texts go in one at a time, as they do on WASM: batches change the rounding. */
export async function nodeModels(model: EmbeddingModel = defaultEmbedder): Promise<Models> {
  const embed = await loadEmbedder(model, await fetchModel(model), {
    ...weightsOptions(model, 'cpu'),
    session_options,
  });
  const embedOne = cacheOutputs(model, model.dimensions, async (text) => (await embed([text]))[0] as Float32Array);
  const rerank = await loadReranker(reranker, await fetchModel(reranker), {
    ...weightsOptions(reranker, 'cpu'),
    session_options,
  });
  const scorePair = cacheOutputs(reranker, 1, async (pair) =>
    Float32Array.of(await rerank(...(JSON.parse(pair) as [string, string]))),
  );
  return {
    embedder: model.id,
    multilingual: model.multilingual,
    rerank: async (query, passage) => (await scorePair(JSON.stringify([query, passage])))[0] as number,
    embedQuery: embedOne,
    async embedPassages(texts) {
      const vectors: Float32Array[] = [];
      for (const text of texts) vectors.push(await embedOne(text));
      return vectors;
    },
  };
}
