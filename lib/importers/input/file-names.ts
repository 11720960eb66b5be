import { baseName } from './input';

// A file's format is detected from its content. Names only decide which files are skipped, and tell prose from data.

const media =
  /\.(?:png|jpe?g|gif|webp|avif|heic|svg|bmp|ico|tiff?|wav|mp3|m4a|ogg|opus|flac|aac|mp4|mov|webm|mkv|dat|docx?|xlsx?|pptx?)$/i;
const accountFile =
  /^(?:users?|user_settings|login_history|prod-mc-(?:auth|billing)[\w-]*|passwords|paymentcards)\.(?:json|csv)$|^light_metadata-\d+\.zip$/i;
const sideFile =
  /^(?:chat\.html|archive_browser\.html|(?:message_feedback|shared_conversations|model_comparisons|group_chats|shopping|sora|export_manifest|manifest|chat_session_index|conversation_asset_file_names|library_files)\.json|(?:design_chats|frames|feedback|claude_code_cloud)-\d+\.zip|file[-_][A-Za-z\d]{16,}.*)$/;
const attachmentFolder = /\/(?:dalle-generations|textdocs|prod-mc-asset-server|chat_sessions\/[^/]+_files)\//;
const clutter = /(?:^|\/)(?:__MACOSX\/|\.git\/|\.DS_Store$|\._[^/]*$|Thumbs\.db$|desktop\.ini$)/;

export const isMedia = (path: string): boolean => media.test(path);

/** Holds addresses, phone numbers, sign-ins or billing data. */
export const isAccountFile = (path: string): boolean => accountFile.test(baseName(path));

/** Comes with an export, and holds no conversations of its own. */
export const isSideFile = (path: string): boolean => sideFile.test(baseName(path)) || attachmentFolder.test(path);

/** Left by an operating system or a tool. */
export const isClutter = (path: string): boolean => clutter.test(path);

export const isProse = (path: string): boolean => /\.(?:md|markdown|mdx|txt|text|rst)$/i.test(path);

export const isHtml = (path: string): boolean => /\.x?html?$/i.test(path);

export const isPdf = (path: string): boolean => /\.pdf$/i.test(path);

/** A large Takeout comes in parts, and some hold only the attachments of Gemini chats. */
export const isInGeminiFolder = (path: string): boolean => /(?:^|\/)Takeout\/[^/]+\/[^/]*Gemini[^/]*\//.test(path);

/** The main file of a known export. If it cannot be read, that is reported as a failure, not as an unknown file. */
export const isExportData = (path: string): boolean =>
  /(?:^|\/)(?:conversations[^/]*|prod-grok-backend|MyActivity|chat_sessions\/[^/]+)\.json$/.test(path);
