export type ModelFile = { path: string; sha256: string; bytes: number };

export type Model = {
  /** Also the name of the model's folder. Stored vectors record it, so a change in what they mean needs a new id. */
  id: string;
  repository: string;
  /** A commit, never a branch: a branch can move to files that no longer match the checksums. */
  revision: string;
  licence: string;
  tokenizer: ModelFile[];
  /** Quantised weights, for the processor. */
  weights: ModelFile;
  /** Full-precision weights: WebGPU has no kernels for the quantised operators. */
  gpuWeights?: ModelFile;
  /** Of attention. Every model is a BERT. */
  heads: number;
  maxTokens: number;
};

export type EmbeddingModel = Model & {
  dimensions: number;
  multilingual: boolean;
  /** How the vector of `referenceText` begins. A device that gives something else is not used. */
  reference: number[];
};

export type RerankingModel = Model & {
  /** Its score for `referenceText` as both query and passage. */
  reference: number;
};

export const referenceText = 'A quiet harbour at dawn, with fishing boats heading out to sea.';

export const defaultEmbedder: EmbeddingModel = {
  id: 'all-minilm-l6-v2',
  repository: 'Xenova/all-MiniLM-L6-v2',
  revision: '751bff37182d3f1213fa05d7196b954e230abad9',
  licence: 'Apache-2.0',
  tokenizer: [
    { path: 'config.json', sha256: '7135149f7cffa1a573466c6e4d8423ed73b62fd2332c575bf738a0d033f70df7', bytes: 650 },
    {
      path: 'tokenizer.json',
      sha256: 'da0e79933b9ed51798a3ae27893d3c5fa4a201126cef75586296df9b4d2c62a0',
      bytes: 711_661,
    },
    {
      path: 'tokenizer_config.json',
      sha256: '9261e7d79b44c8195c1cada2b453e55b00aeb81e907a6664974b4d7776172ab3',
      bytes: 366,
    },
  ],
  weights: {
    path: 'onnx/model_quantized.onnx',
    sha256: 'afdb6f1a0e45b715d0bb9b11772f032c399babd23bfc31fed1c170afc848bdb1',
    bytes: 22_972_370,
  },
  gpuWeights: {
    path: 'onnx/model.onnx',
    sha256: '759c3cd2b7fe7e93933ad23c4c9181b7396442a2ed746ec7c1d46192c469c46e',
    bytes: 90_387_606,
  },
  heads: 12,
  maxTokens: 256,
  dimensions: 384,
  multilingual: false,
  reference: [0.032, 0.059, -0.001, 0.067, 0.009, -0.057, 0.044, -0.072, -0.028, -0.074, -0.04, -0.052],
};

/** Puts some fifty languages in one space. It is not bundled: the user adds it. */
export const multilingualEmbedder: EmbeddingModel = {
  id: 'paraphrase-multilingual-minilm-l12-v2',
  repository: 'sentence-transformers/paraphrase-multilingual-MiniLM-L12-v2',
  revision: 'e8f8c211226b894fcb81acc59f3b34ba3efd5f42',
  licence: 'Apache-2.0',
  tokenizer: [
    { path: 'config.json', sha256: '6300193cb75e01cf80c96decef7187dfb33094d97cc1490b7ead6ff134476e4e', bytes: 645 },
    {
      path: 'tokenizer.json',
      sha256: '2c3387be76557bd40970cec13153b3bbf80407865484b209e655e5e4729076b8',
      bytes: 9_081_518,
    },
    {
      path: 'tokenizer_config.json',
      sha256: '5036ea374ffedd706e3bef33e2e0d6953cb868ef8a490e76e32ba0faa37a6b9b',
      bytes: 526,
    },
  ],
  weights: {
    path: 'onnx/model_quint8_avx2.onnx',
    sha256: '98a01d88b7de996cdea58c32ca71208c09968d143798814b2ea09d3439dc334f',
    bytes: 118_453_870,
  },
  heads: 12,
  maxTokens: 128,
  dimensions: 384,
  multilingual: true,
  reference: [0.056, -0.023, 0.071, 0.053, 0.043, -0.04, -0.034, 0.023, -0.01, -0.1, 0.001, -0.004],
};

/** A cross-encoder: it reads a query with a passage, and scores how well the passage answers. English only. */
export const reranker: RerankingModel = {
  id: 'ms-marco-minilm-l6-v2',
  repository: 'cross-encoder/ms-marco-MiniLM-L6-v2',
  revision: '233902d25c440f23af6f7d6e94d2946bac0bee0a',
  licence: 'Apache-2.0',
  tokenizer: [
    { path: 'config.json', sha256: '380e02c93f431831be65d99a4e7e5f67c133985bf2e77d9d4eba46847190bacc', bytes: 794 },
    {
      path: 'tokenizer.json',
      sha256: 'd241a60d5e8f04cc1b2b3e9ef7a4921b27bf526d9f6050ab90f9267a1f9e5c66',
      bytes: 711_396,
    },
    {
      path: 'tokenizer_config.json',
      sha256: 'a5c2e5a7b1a29a0702cd28c08a399b5ecc110c263009d17f7e3b415f25905fd8',
      bytes: 1330,
    },
  ],
  weights: {
    path: 'onnx/model_quint8_avx2.onnx',
    sha256: 'c80a8b34256ea453093d612e3ac48d3d965a0c0a48c7906709af8b8e28461bf9',
    bytes: 23_200_716,
  },
  heads: 12,
  maxTokens: 256,
  reference: 9.3,
};

/** The models that the build puts inside the extension. */
export const bundledModels: Model[] = [defaultEmbedder, reranker];

export function modelFilesOf(model: Model): ModelFile[] {
  return [...model.tokenizer, model.weights, ...(model.gpuWeights ? [model.gpuWeights] : [])];
}

export function modelNameOf(file: ModelFile): string {
  return file.path.replace(/.*\//, '');
}

export function bytesOf(model: Model): number {
  return modelFilesOf(model).reduce((sum, file) => sum + file.bytes, 0);
}
