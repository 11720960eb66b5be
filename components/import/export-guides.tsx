import type { JSX } from 'preact';

const guides: { name: string; steps: string; url?: string }[] = [
  {
    name: 'ChatGPT',
    steps: 'In Settings, open Data controls and export your data. A link to a zip comes by email.',
    url: 'https://chatgpt.com/#settings/DataControls',
  },
  {
    name: 'Claude',
    steps:
      'In Settings, open Privacy and export your data. The emailed link lasts a day. If it gives you a small manifest file, open that in a text editor, and download the conversations and memories zips that it links to.',
    url: 'https://claude.ai/settings/data-privacy-controls',
  },
  {
    name: 'Gemini',
    steps:
      'In Google Takeout, select only My Activity, and within it only Gemini Apps. JSON keeps dates more exactly than HTML. The product called just Gemini holds no chats.',
    url: 'https://takeout.google.com/',
  },
  { name: 'Grok', steps: 'Download your account data from xAI.', url: 'https://accounts.x.ai/data' },
  {
    name: 'DeepSeek',
    steps: 'In the settings of the web app, open the section on data and export it.',
    url: 'https://chat.deepseek.com/',
  },
  {
    name: 'Perplexity',
    steps: 'Request an export of your data in your account’s settings, and import the zip.',
    url: 'https://www.perplexity.ai/',
  },
  {
    name: 'AI Studio',
    steps: 'Saved prompts lie in a folder of your Google Drive. Download that folder, and import the zip.',
    url: 'https://drive.google.com/',
  },
  { name: 'Open WebUI', steps: 'In Settings, open Data Controls and export your chats.' },
  { name: 'LibreChat', steps: 'Export each conversation as JSON from its menu. You can import them all at once.' },
  { name: 'Bookmarks', steps: 'In any browser’s bookmark manager, export the bookmarks as an HTML file.' },
];

export function ExportGuides(): JSX.Element {
  return (
    <div class="guides">
      {guides.map(({ name, steps, url }) => (
        <details key={name} name="guide">
          <summary>{name}</summary>
          <p>
            {steps}{' '}
            {url && (
              <a href={url} target="_blank" rel="noreferrer">
                Open {new URL(url).hostname.replace(/^www\./, '')}
              </a>
            )}
          </p>
        </details>
      ))}
    </div>
  );
}
