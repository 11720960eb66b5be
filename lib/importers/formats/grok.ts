import * as v from 'valibot';
import { activeBranch } from '../chat/branch';
import { type JsonFormat, sideOf } from '../chat/chat';
import { listOf, maybe, OptionalId, OptionalText, OptionalTime } from '../chat/fields';

/** Exports of 2026 give a time as the database holds it. */
const StoredTime = maybe(
  v.union([
    v.pipe(
      v.object({ $date: v.object({ $numberLong: OptionalTime }) }),
      v.transform(({ $date }) => $date.$numberLong),
    ),
    v.pipe(
      v.object({ $date: v.unknown() }),
      v.transform(({ $date }) => v.parse(OptionalTime, $date)),
    ),
    OptionalTime,
  ]),
);

const Message = v.object({
  _id: OptionalId,
  response_id: OptionalId,
  parent_response_id: OptionalId,
  sender: OptionalText,
  message: OptionalText,
  create_time: StoredTime,
  file_attachments: listOf(v.unknown()),
  generated_image_urls: listOf(v.unknown()),
});

const Heading = v.object({
  id: OptionalId,
  conversation_id: OptionalId,
  title: OptionalText,
  create_time: StoredTime,
  modify_time: StoredTime,
  leaf_response_id: OptionalId,
  temporary: maybe(v.boolean()),
});

const Conversation = v.object({
  conversation: Heading,
  responses: v.nullish(v.array(maybe(v.union([v.object({ response: Message }), Message]))), []),
});

const markup = /<grok:render\b[^<>]*\/>|<grok:render\b[\s\S]{0,2000}?<\/grok:render>|<\/?xaiArtifact\b[^<>]*>/g;

export const grokExport: JsonFormat = {
  recognises: (record) => 'conversation' in record && 'responses' in record,
  read(record) {
    const { conversation, responses } = v.parse(Conversation, record);
    const nodes = responses
      .flatMap((entry) => (entry && 'response' in entry ? entry.response : (entry ?? [])))
      .map((posted) => ({
        ...posted,
        id: posted._id ?? posted.response_id,
        parent: posted.parent_response_id,
        at: posted.create_time,
      }));
    const messages = activeBranch(nodes, conversation.leaf_response_id).map((node) => {
      const attached = [...node.file_attachments, ...node.generated_image_urls].map(() => undefined);
      const text = node.message?.replace(markup, '') ?? '';
      return { id: node.id, author: sideOf(node.sender), text, at: node.at, attached };
    });
    const id = conversation.id ?? conversation.conversation_id;
    return [
      {
        type: 'chat',
        site: 'grok',
        id,
        url: id && `https://grok.com/c/${id}`,
        title: conversation.title,
        messages,
        createdAt: conversation.create_time,
        updatedAt: conversation.modify_time,
        offTheRecord: conversation.temporary,
      },
    ];
  },
};
