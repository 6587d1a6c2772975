import { VERSION } from '@jobfleet/core';
import { z } from 'zod';
import { problemSchema } from './problem.ts';

/** What the description needs to know of a route. */
export interface Described {
  method: string;
  /** Under /api, with `:name` for a parameter. */
  path: string;
  name: string;
  summary: string;
  input: z.ZodObject;
  /** Of a success. */
  status: number;
  /** The schema of a JSON answer, or the media types of any other. */
  output?: z.ZodType | string[];
  /** The body is the input's `file`, so all other input is in the URL. */
  upload?: boolean;
}

type JsonSchema = z.core.JSONSchema.JSONSchema;
type Convert = (schema: z.ZodType, io: 'input' | 'output') => JsonSchema;

/** Later versions may add fields to an answer. */
function leaveOpen({ jsonSchema }: { jsonSchema: JsonSchema }): void {
  if (jsonSchema.additionalProperties === false) delete jsonSchema.additionalProperties;
}

/** Schemas that have an id are gathered in `named`, and referred to there. */
function converter(named: Record<string, unknown>): Convert {
  return (schema, io) => {
    const json = z.toJSONSchema(schema, {
      io,
      unrepresentable: 'any',
      override: io === 'output' ? leaveOpen : undefined,
    });
    const {
      $schema: _,
      $defs,
      ...rest
    } = JSON.parse(JSON.stringify(json).replaceAll('"#/$defs/', '"#/components/schemas/'));
    Object.assign(named, $defs);
    return rest;
  };
}

const ofTypes = (types: string[], schema: object = {}) => Object.fromEntries(types.map((type) => [type, { schema }]));

function describeInput({ method, path, input, upload }: Described, convert: Convert): object {
  const { properties = {}, required = [], ...rest } = convert(input, 'input');
  const inPath = (name: string) => path.split('/').includes(`:${name}`);
  const inUrl = (name: string) => inPath(name) || upload || method === 'GET' || method === 'DELETE';
  const fields = Object.entries(properties as Record<string, JsonSchema>);
  const parameters = fields
    .filter(([name]) => inUrl(name) && name !== 'file')
    .map(([name, { description, ...schema }]) => {
      return { name, in: inPath(name) ? 'path' : 'query', required: required.includes(name), description, schema };
    });
  if (upload) return { parameters, requestBody: { required: true, content: ofTypes(['application/octet-stream']) } };
  const inBody = fields.filter(([name]) => !inUrl(name));
  if (inBody.length === 0) return { parameters };
  const body = { ...rest, properties: Object.fromEntries(inBody), required: required.filter((name) => !inUrl(name)) };
  return {
    parameters,
    requestBody: { required: body.required.length > 0, content: ofTypes(['application/json'], body) },
  };
}

function describeRoute(route: Described, convert: Convert): object {
  const { name, summary, path, status, output } = route;
  const content = Array.isArray(output)
    ? ofTypes(output)
    : output && ofTypes(['application/json'], convert(output, 'output'));
  return {
    operationId: name,
    summary,
    tags: [path.split('/')[1]],
    ...describeInput(route, convert),
    responses: { [status]: { description: 'Success', content }, default: { $ref: '#/components/responses/Problem' } },
  };
}

/** OpenAPI 3.1, whose schemas are plain JSON Schema. */
export function openApiDocument(routes: Described[]): object {
  const schemas = {};
  const convert = converter(schemas);
  const paths: Record<string, object> = {};
  for (const route of routes) {
    const path = `/api${route.path.replace(/:(\w+)/g, '{$1}')}`;
    paths[path] = { ...paths[path], [route.method.toLowerCase()]: describeRoute(route, convert) };
  }
  const problem = ofTypes(['application/problem+json'], convert(problemSchema, 'output'));
  return {
    openapi: '3.1.0',
    info: { title: 'jobfleet', version: VERSION },
    security: [{ token: [] }, {}],
    paths,
    components: {
      schemas,
      responses: { Problem: { description: 'Why the call failed', content: problem } },
      securitySchemes: { token: { type: 'http', scheme: 'bearer' } },
    },
  };
}
