import * as v from 'valibot';
import { answerIdOf } from '../../core/turns/turn-ids';
import { activeBranch } from '../chat/branch';
import { authorOf, type ExportedMessage, type JsonFormat } from '../chat/chat';
import { Id, listOf, maybe, paragraphs, Time, Words } from '../chat/fields';

const Part = v.union([v.string(), v.object({ content_type: Words, text: Words })]);

const Posted = v.object({
  id: Id,
  author: maybe(v.object({ role: Words })),
  create_time: Time,
  recipient: Words,
  content: maybe(
    v.object({
      content_type: Words,
      parts: listOf(Part),
      text: Words,
      user_profile: Words,
      user_instructions: Words,
      model_set_context: Words,
    }),
  ),
  metadata: maybe(
    v.object({
      is_visually_hidden_from_conversation: maybe(v.boolean()),
      attachments: listOf(v.object({ name: Words })),
      user_context_message_data: maybe(v.object({ about_user_message: Words, about_model_message: Words })),
    }),
  ),
});
type Posted = v.InferOutput<typeof Posted>;

const Conversation = v.object({
  id: Id,
  conversation_id: Id,
  title: Words,
  create_time: Time,
  update_time: Time,
  current_node: Id,
  is_do_not_remember: maybe(v.boolean()),
  mapping: v.nullish(v.record(v.string(), maybe(v.object({ parent: Id, message: maybe(Posted) }))), {}),
});

/** Runs between private-use marks are citations and widgets. Two kinds wrap words that the reader saw. */
function shownOf(run: string): string {
  const [kind, first = ''] = run.split('\ue202');
  if (kind === 'url' || kind === 'link_title') return first;
  return kind?.endsWith('entity') ? (/^\[\s*"[^"]*",\s*"([^"]*)"/.exec(first)?.[1] ?? '') : '';
}

function withoutMarkup(text: string): string {
  return text
    .replace(
      /( ?)\ue200([^\ue200\ue201]*)\ue201/g,
      (_, space: string, run: string) => shownOf(run) && space + shownOf(run),
    )
    .replace(/[\ue200-\ue206]| ?【[\d:]+†[^【】]*】/g, '')
    .replace(/^:::writing\{.*\}\n([\s\S]*?)(?:\n:::$|(?![\s\S]))/gm, '$1');
}

function canvasOf(call: string): string {
  try {
    return v.parse(v.object({ content: v.string() }), JSON.parse(call)).content;
  } catch {
    return '';
  }
}

function messageOf({
  id,
  author: writer,
  create_time: at,
  recipient,
  content,
  metadata,
}: Posted): ExportedMessage | undefined {
  const author = authorOf(writer?.role);
  if (!author || !content || metadata?.is_visually_hidden_from_conversation) return undefined;
  const text = paragraphs(content.parts.map((part) => (typeof part === 'string' ? part : part.text)));
  if (recipient === 'canmore.create_textdoc') return { id, author, at, text: canvasOf(content.text ?? text) };
  if ((recipient ?? 'all') !== 'all' || !['text', 'multimodal_text'].includes(content.content_type ?? 'text'))
    return undefined;
  const names = metadata?.attachments.map(({ name }) => name) ?? [];
  const media = content.parts.filter(
    (part) => typeof part !== 'string' && part.content_type?.endsWith('asset_pointer'),
  );
  const attached = names.length > 0 ? names : media.map(() => undefined);
  return { id, author, at, attached, text: author === 'self' ? text : withoutMarkup(text) };
}

/** An answer is one turn, however many messages it took, and is named after its prompt as on the live page. */
function withAnswersJoined(messages: ExportedMessage[]): ExportedMessage[] {
  const joined: ExportedMessage[] = [];
  for (const message of messages) {
    const previous = joined.at(-1);
    if (message.author === 'self' || !previous) joined.push(message);
    else if (previous.author === 'self') joined.push({ ...message, id: previous.id && answerIdOf(previous.id) });
    else {
      previous.text = paragraphs([previous.text, message.text]);
      previous.attached = [...(previous.attached ?? []), ...(message.attached ?? [])];
      previous.at = message.at ?? previous.at;
    }
  }
  return joined;
}

/** The vendor wraps the user's words in a preamble and a fence. */
const unfenced = (text: string | undefined): string | undefined => text && (/```([\s\S]*)```/.exec(text)?.[1] ?? text);

function contextOf({ content, metadata }: Posted): [label: string, text: string | undefined][] {
  const given = metadata?.user_context_message_data;
  return [
    ['What you told ChatGPT about yourself', given?.about_user_message ?? unfenced(content?.user_profile)],
    ['Your instructions to ChatGPT', given?.about_model_message ?? unfenced(content?.user_instructions)],
    ['What ChatGPT remembered', content?.model_set_context],
  ];
}

export const chatgptExport: JsonFormat = {
  recognises: (record) => 'mapping' in record || 'current_node' in record,
  read(record) {
    const conversation = v.parse(Conversation, record);
    const { create_time: createdAt, update_time: updatedAt } = conversation;
    const nodes = Object.entries(conversation.mapping).map(([id, node]) => ({
      ...node,
      id,
      at: node?.message?.create_time,
    }));
    const posted = activeBranch(nodes, conversation.current_node).flatMap(({ id, message }) =>
      message ? [{ ...message, id: message.id ?? id }] : [],
    );
    const id = conversation.conversation_id ?? conversation.id;
    return [
      {
        type: 'chat',
        site: 'chatgpt',
        id,
        url: id && `https://chatgpt.com/c/${id}`,
        title: conversation.title,
        messages: withAnswersJoined(posted.flatMap((message) => messageOf(message) ?? [])),
        createdAt,
        updatedAt,
        offTheRecord: conversation.is_do_not_remember,
      },
      ...posted
        .flatMap(contextOf)
        .flatMap(([label, text]) =>
          text ? [{ type: 'offer' as const, label, text, at: createdAt ?? updatedAt }] : [],
        ),
    ];
  },
};
