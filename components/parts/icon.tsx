import type { JSX } from 'preact';

const paths = {
  page: 'M4 2h5l3.5 3.5V14H4zM9 2v3.5h3.5M6 8.5h4.5M6 11h4.5',
  selection: 'M3 4h10M7 8h6M7 12h6M3.5 7.5v5',
  link: 'M4.5 2h7v12L8 11l-3.5 3z',
  document: 'M5.5 1.5h7.5v10.5H5.5zM3 4v10.5h7.5M7.5 5h3.5M7.5 7.5h3.5',
  chat: 'M2.5 3h11v8H7l-3 2.5V11H2.5z',
  note: 'M2.5 13.5l.7-3.2 7.8-7.8 2.5 2.5-7.8 7.8zM9.5 4l2.5 2.5',
  search: 'M7 2.5a4.5 4.5 0 1 0 0 9 4.5 4.5 0 0 0 0-9zM10.5 10.5l3 3',
  filter: 'M2.5 3h11L9.5 8.2V13l-3-1.5V8.2z',
  settings:
    'M2 4.5h7M12 4.5h2M2 11.5h2M7 11.5h7M9 4.5a1.5 1.5 0 1 0 3 0 1.5 1.5 0 0 0-3 0M4 11.5a1.5 1.5 0 1 0 3 0 1.5 1.5 0 0 0-3 0',
  pin: 'M5.5 2h5l-.5 4.5 2.5 3.5h-9L6 6.5zM8 10v4.5',
  forget: 'M2.5 4.5h11M6 4.5V2.5h4v2M4 4.5l.6 9h6.8l.6-9',
  copy: 'M2.5 3h11v3h-11zM3.5 6v7.5h9V6M6.5 8.5h3',
  import: 'M8 2v8M5 7l3 3 3-3M2.5 10.5v3h11v-3',
  why: 'M8 1.8a6.2 6.2 0 1 0 0 12.4 6.2 6.2 0 0 0 0-12.4zM6.2 6.4C6.2 4.2 9.8 4.2 9.8 6.3 9.8 7.7 8 7.5 8 9.1M8 11.3v.1',
  back: 'M13 8H3M7 4L3 8l4 4',
  plus: 'M8 3v10M3 8h10',
  minus: 'M3 8h10',
  expand: 'M9.5 2.5h4v4M13.5 2.5L9 7M6.5 13.5h-4v-4M2.5 13.5L7 9',
  map: 'M2 4l4-1.5 4 1.5 4-1.5V12l-4 1.5L6 12l-4 1.5zM6 2.5V12M10 4v9.5',
  calendar: 'M2.5 3.5h11v10h-11zM2.5 6.5h11M5.5 2v3M10.5 2v3',
  close: 'M4 4l8 8M12 4l-8 8',
} as const;

export type IconName = keyof typeof paths;

export function Icon({ name }: { name: IconName }): JSX.Element {
  return (
    <svg class="icon" viewBox="0 0 16 16" aria-hidden="true">
      <path d={paths[name]} />
    </svg>
  );
}
