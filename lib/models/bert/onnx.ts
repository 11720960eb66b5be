/** `type` is ONNX's number for the type of its elements. */
export type Tensor = { shape: number[]; type: number; bytes: Uint8Array };

/** The stored tensors of a model, and the names of each node's inputs. */
export type OnnxGraph = { tensors: Map<string, Tensor>; inputs: Map<string, string[]> };

type ProtobufValue = number | Uint8Array;

/** Field numbers in onnx.proto. */
const model = { graph: 7 };
const graph = { node: 1, initializer: 5 };
const node = { input: 1, name: 3 };
const tensor = { dims: 1, type: 2, floats: 4, integers: 5, name: 8, raw: 9 };

const damaged = (): Error => new Error("The model's file is damaged.");

function varintAt(bytes: Uint8Array, start: number): [value: number, end: number] {
  for (let at = start, value = 0, worth = 1; at < bytes.length; at++, worth *= 128) {
    value += (bytes[at]! & 127) * worth;
    if (bytes[at]! < 128) return [value, at + 1];
  }
  throw damaged();
}

/** The values of each field of a protobuf message, by the field's number. */
function fieldsOf(bytes: Uint8Array): ProtobufValue[][] {
  const fields: ProtobufValue[][] = [];
  for (let at = 0; at < bytes.length; ) {
    const [tag, afterTag] = varintAt(bytes, at);
    const wireType = tag & 7;
    const [number, start] = wireType === 0 || wireType === 2 ? varintAt(bytes, afterTag) : [0, afterTag];
    const length = [0, 8, number, undefined, undefined, 4][wireType];
    if (length === undefined || start + length > bytes.length) throw damaged();
    at = start + length;
    fields[tag >>> 3] ??= [];
    fields[tag >>> 3]!.push(wireType === 0 ? number : bytes.subarray(start, at));
  }
  return fields;
}

const bytesIn = (values: ProtobufValue[] = []): Uint8Array[] => values.filter((value) => typeof value !== 'number');
const numbersIn = (values: ProtobufValue[] = []): number[] => values.filter((value) => typeof value === 'number');
const textsIn = (values?: ProtobufValue[]): string[] => bytesIn(values).map((bytes) => new TextDecoder().decode(bytes));

/** A quantised model lists only bytes as integers. A negative one takes ten, of which the first two hold its low bits. */
function lowBytesOf(varints: Uint8Array): Uint8Array {
  const bytes: number[] = [];
  for (let at = 0; at < varints.length; at = varintAt(varints, at)[1])
    bytes.push(varints[at]! < 128 ? varints[at]! : (varints[at]! & 127) | (varints[at + 1]! << 7));
  return Uint8Array.from(bytes);
}

function tensorOf(message: Uint8Array): [name: string, Tensor] {
  const fields = fieldsOf(message);
  const [raw] = bytesIn(fields[tensor.raw] ?? fields[tensor.floats]);
  const bytes = raw ?? lowBytesOf(bytesIn(fields[tensor.integers])[0] ?? new Uint8Array());
  const [type = 0] = numbersIn(fields[tensor.type]);
  return [textsIn(fields[tensor.name]).join(), { shape: numbersIn(fields[tensor.dims]), type, bytes }];
}

/** The tensors are views of `file`. */
export function readGraph(file: Uint8Array): OnnxGraph {
  const [message] = bytesIn(fieldsOf(file)[model.graph]);
  if (!message) throw damaged();
  const fields = fieldsOf(message);
  const nodes = bytesIn(fields[graph.node]).map(fieldsOf);
  return {
    tensors: new Map(bytesIn(fields[graph.initializer]).map(tensorOf)),
    inputs: new Map(nodes.map((each) => [textsIn(each[node.name]).join(), textsIn(each[node.input])])),
  };
}
