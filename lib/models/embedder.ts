import { AutoModel, AutoTokenizer, type PretrainedModelOptions } from '@huggingface/transformers';
import type { EmbeddingModel, Model } from '../core/model-catalogue';

type Device = 'webgpu' | 'wasm' | 'cpu';
export type Embed = (texts: string[]) => Promise<Float32Array[]>;

/** Names the weights file outright: `fp32` is the one precision for which transformers.js adds no suffix. */
export function weightsOptions(model: Model, device: Device): PretrainedModelOptions {
  const { path } = (device === 'webgpu' && model.gpuWeights) || model.weights;
  return { device, dtype: 'fp32', model_file_name: path.replace(/^onnx\/|\.onnx$/g, '') };
}

export function meanOfTokens(states: Float32Array, tokens: number, dimensions: number): Float32Array {
  const sum = new Float32Array(dimensions);
  for (let token = 0; token < tokens; token++) {
    for (let at = 0; at < dimensions; at++) (sum[at] as number) += states[token * dimensions + at] as number;
  }
  const length = Math.hypot(...sum);
  if (!(length > 0 && Number.isFinite(length))) throw new Error('The model gave no usable vector.');
  return sum.map((value) => value / length);
}

/** Loads the model in `folder`. The same code runs in the browser and in Node; only `device` differs. */
export async function loadEmbedder(
  model: EmbeddingModel,
  folder: string,
  options: PretrainedModelOptions,
): Promise<Embed> {
  const [tokenizer, network] = await Promise.all([
    AutoTokenizer.from_pretrained(folder),
    AutoModel.from_pretrained(folder, options),
  ]);
  return async (texts) => {
    const inputs = tokenizer(texts, { padding: true, truncation: true, max_length: model.maxTokens });
    const { last_hidden_state: states } = await network(inputs);
    const masks: bigint[][] = inputs.attention_mask.tolist();
    return masks.map((mask, row) =>
      meanOfTokens(
        states.data.subarray(row * mask.length * model.dimensions),
        mask.filter(Boolean).length,
        model.dimensions,
      ),
    );
  };
}
