import { AutoTokenizer } from '@huggingface/transformers';
import type { EmbeddingModel, Model } from '../../core/model-catalogue';
import { type Embed, meanOfTokens } from '../embedder';
import type { Rerank } from '../reranker';
import { type Bert, type BertParts, loadBert, type Tokens } from './bert';

/** `folder` has the tokenizer. */
export type BertInputs = Omit<BertParts, 'heads' | 'maxTokens'> & { folder: string };

async function load(model: Model, inputs: BertInputs): Promise<[Bert, (text: string, pair?: string) => Tokens]> {
  const { heads, maxTokens } = model;
  const [bert, tokenizer] = await Promise.all([
    loadBert({ ...inputs, heads, maxTokens }),
    AutoTokenizer.from_pretrained(inputs.folder),
  ]);
  const options = { truncation: true, max_length: maxTokens, return_tensor: false } as const;
  return [bert, (text, pair) => tokenizer(text, { ...options, text_pair: pair })];
}

export async function loadBertEmbedder(model: EmbeddingModel, inputs: BertInputs): Promise<Embed> {
  const [bert, tokenize] = await load(model, inputs);
  return async (texts) =>
    texts
      .map((text) => tokenize(text))
      .map((tokens) => meanOfTokens(bert.encode(tokens), tokens.input_ids.length, model.dimensions));
}

export async function loadBertReranker(model: Model, inputs: BertInputs): Promise<Rerank> {
  const [bert, tokenize] = await load(model, inputs);
  return async (query, passage) => bert.score(tokenize(query, passage));
}
