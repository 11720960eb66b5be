import {
  AutoModelForSequenceClassification,
  AutoTokenizer,
  type PretrainedModelOptions,
} from '@huggingface/transformers';
import type { Model } from '../core/model-catalogue';

/** A logit: about 10 for a plain answer, and -11 for an unrelated passage. */
export type Rerank = (query: string, passage: string) => Promise<number>;

export async function loadReranker(model: Model, folder: string, options: PretrainedModelOptions): Promise<Rerank> {
  const [tokenizer, network] = await Promise.all([
    AutoTokenizer.from_pretrained(folder),
    AutoModelForSequenceClassification.from_pretrained(folder, options),
  ]);
  return async (query, passage) => {
    const { logits } = await network(
      tokenizer(query, { text_pair: passage, truncation: true, max_length: model.maxTokens }),
    );
    return logits.data[0];
  };
}
