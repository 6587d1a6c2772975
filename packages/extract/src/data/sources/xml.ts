import { Parser } from 'htmlparser2';
import { emptyObject, type Fields, MAX_DATA_DEPTH } from '../value.ts';

interface Open {
  fields: Fields;
  text: string;
  hasChildren: boolean;
}

function add(fields: Fields, name: string, value: unknown): void {
  const held = fields[name];
  if (Array.isArray(held)) held.push(value);
  else fields[name] = held === undefined ? value : [held, value];
}

function contentValue({ fields, text, hasChildren }: Open): unknown {
  if (hasChildren) return fields;
  return Object.keys(fields).length > 0 ? Object.assign(fields, { value: text.trim() }) : text.trim() || fields;
}

/** An XML document as data: children and attributes become keys, repeats become lists, and text beside attributes is `value`. */
export function xmlValue(text: string): unknown {
  const root: Open = { fields: emptyObject(), text: '', hasChildren: true };
  const ancestors: Open[] = [];
  let current = root;
  const parser = new Parser(
    {
      onopentag(_, attributes) {
        if (ancestors.push(current) > MAX_DATA_DEPTH) parser.pause();
        current.hasChildren = true;
        current = { fields: Object.assign(emptyObject(), attributes), text: '', hasChildren: false };
      },
      ontext(part) {
        current.text += part;
      },
      onclosetag(name) {
        const value = contentValue(current);
        current = ancestors.pop() ?? root;
        add(current.fields, name, value);
      },
    },
    { xmlMode: true },
  );
  parser.end(text);
  return root.fields;
}
