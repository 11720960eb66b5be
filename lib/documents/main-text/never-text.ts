export const neverText =
  'script, style, noscript, template, iframe, object, embed, canvas, svg, img, picture, video, audio, input, textarea, select, [contenteditable]:not([contenteditable="false"])';
