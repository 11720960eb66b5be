import * as v from 'valibot';
import { answerIdOf } from '../../core/turns/turn-ids';
import { activeBranch } from '../chat/branch';
import { authorOf, type ExportedMessage, type JsonFormat } from '../chat/chat';
import { listOf, maybe, OptionalId, OptionalText, OptionalTime, paragraphs } from '../chat/fields';

const Part = v.union([v.string(), v.object({ content_type: OptionalText, text: OptionalText })]);

const Message = v.object({
  id: OptionalId,
  author: maybe(v.object({ role: OptionalText })),
  create_time: OptionalTime,
  recipient: OptionalText,
  content: maybe(
    v.object({
      content_type: OptionalText,
      parts: listOf(Part),
      text: OptionalText,
      user_profile: OptionalText,
      user_instructions: OptionalText,
      model_set_context: OptionalText,
    }),
  ),
  metadata: maybe(
    v.object({
      is_visually_hidden_from_conversation: maybe(v.boolean()),
      attachments: listOf(v.object({ name: OptionalText })),
      user_context_message_data: maybe(
        v.object({ about_user_message: OptionalText, about_model_message: OptionalText }),
      ),
    }),
  ),
});
type Message = v.InferOutput<typeof Message>;

const Conversation = v.object({
  id: OptionalId,
  conversation_id: OptionalId,
  title: OptionalText,
  create_time: OptionalTime,
  update_time: OptionalTime,
  current_node: OptionalId,
  is_do_not_remember: maybe(v.boolean()),
  mapping: v.nullish(v.record(v.string(), maybe(v.object({ parent: OptionalId, message: maybe(Message) }))), {}),
});

/**
 * The visible text of a citation or widget, which the export wraps in private-use characters. Only links and entities
 * have any.
 */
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
}: Message): ExportedMessage | undefined {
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

/**
 * Joins the messages of one answer into a turn. Its id derives from its prompt's, to match a capture of the live page.
 */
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

function instructionsOf({ content, metadata }: Message): [label: string, text: string | undefined][] {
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
        .flatMap(instructionsOf)
        .flatMap(([label, text]) =>
          text ? [{ type: 'proposedNote' as const, label, text, at: createdAt ?? updatedAt }] : [],
        ),
    ];
  },
};
