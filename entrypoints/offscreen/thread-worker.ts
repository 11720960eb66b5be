import { Layers, type Work } from '../../lib/models/bert/layers';

addEventListener('message', ({ data: { work, thread } }: MessageEvent<{ work: Work; thread: number }>) => {
  const layers = new Layers(work);
  postMessage('ready');
  layers.follow(thread);
});
