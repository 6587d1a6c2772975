import type { AnyNode, CallExpression, Function as FunctionNode, MemberExpression } from 'acorn';
import { emptyObject, isObject, MAX_DATA_DEPTH, own, parseJson } from '../value.ts';

type Scope = Map<string, unknown>;

/** The calls that pages wrap their data in. Each is done by our own code, on a string. */
const DECODERS = new Map<string, (text: string) => unknown>([
  ['parse', parseJson],
  ['parseJSON', parseJson],
  ['decodeURIComponent', (text) => new URLSearchParams(`=${text.replace(/[+&]/g, encodeURIComponent)}`).get('')],
  ['atob', (text) => Buffer.from(text, 'base64').toString()],
]);

export function keyOf(key: AnyNode, computed: boolean): string | undefined {
  if (key.type === 'Literal') return String(key.value);
  return key.type === 'Identifier' && !computed ? key.name : undefined;
}

function assign(target: MemberExpression, value: unknown, scope: Scope, depth: number): void {
  const holder = literalValue(target.object, scope, depth);
  const key = keyOf(target.property, target.computed);
  if (key === undefined) return;
  if (isObject(holder))
    Object.defineProperty(holder, key, { value, enumerable: true, configurable: true, writable: true });
  else if (Array.isArray(holder) && Number(key) <= holder.length) holder[Number(key)] = value;
}

/** Nuxt and devalue write `(function (a, b) { a.x = b; return {…} })(…)` to name the values that repeat. */
function wrappedValue({ params, body }: FunctionNode, values: unknown[], depth: number): unknown {
  const scope: Scope = new Map(params.map((param, index) => [keyOf(param, false) ?? '', values[index]]));
  if (body.type !== 'BlockStatement') return literalValue(body, scope, depth);
  for (const statement of body.body) {
    if (statement.type === 'ReturnStatement')
      return statement.argument && literalValue(statement.argument, scope, depth);
    const step = statement.type === 'ExpressionStatement' ? statement.expression : undefined;
    if (step?.type === 'AssignmentExpression' && step.left.type === 'MemberExpression')
      assign(step.left, literalValue(step.right, scope, depth), scope, depth);
  }
  return undefined;
}

function callValue({ callee, arguments: args }: CallExpression, scope: Scope, depth: number): unknown {
  if (callee.type === 'FunctionExpression' || callee.type === 'ArrowFunctionExpression')
    return wrappedValue(
      callee,
      args.map((arg) => literalValue(arg, scope, depth)),
      depth,
    );
  const name = keyOf(callee.type === 'MemberExpression' ? callee.property : callee, false) ?? '';
  if (name === 'Array') return [];
  const decode = DECODERS.get(name);
  const text = decode && args[0] && literalValue(args[0], scope, depth);
  return typeof text === 'string' ? decode?.(text) : undefined;
}

/** The data that an expression spells out. Nothing is run: whatever is not plain data reads as undefined. */
export function literalValue(node: AnyNode, scope: Scope = new Map(), depth = 0): unknown {
  if (depth > MAX_DATA_DEPTH) return undefined;
  const inner = (child: AnyNode | null | undefined): unknown => child && literalValue(child, scope, depth + 1);
  switch (node.type) {
    case 'Literal':
      return node.regex || node.bigint ? undefined : node.value;
    case 'TemplateLiteral':
      return node.expressions.length === 0 ? node.quasis[0]?.value.cooked : undefined;
    case 'Identifier':
      return scope.get(node.name);
    case 'ArrayExpression':
      return node.elements.map(inner);
    case 'ObjectExpression': {
      const object = emptyObject();
      for (const property of node.properties) {
        if (property.type !== 'Property') continue;
        const key = keyOf(property.key, property.computed);
        if (key !== undefined) object[key] = inner(property.value);
      }
      return object;
    }
    case 'UnaryExpression': {
      const operand = inner(node.argument);
      if (typeof operand !== 'number') return undefined;
      return node.operator === '!' ? !operand : node.operator === '-' ? -operand : undefined;
    }
    case 'LogicalExpression':
      return inner(node.left) ?? inner(node.right);
    case 'MemberExpression':
      return own(inner(node.object), keyOf(node.property, node.computed) ?? '');
    case 'NewExpression':
      return keyOf(node.callee, false) === 'Date' ? inner(node.arguments[0]) : undefined;
    case 'CallExpression':
      return callValue(node, scope, depth + 1);
    default:
      return undefined;
  }
}
