// The parts of OpenAPI that our spec uses.

/**
 * @typedef {object} Schema
 * @property {string} [$ref]
 * @property {string | string[]} [type]
 * @property {string} [description]
 * @property {unknown[]} [enum]
 * @property {unknown} [default]
 * @property {number} [minimum]
 * @property {number} [maximum]
 * @property {Schema[]} [oneOf]
 * @property {Schema[]} [anyOf]
 * @property {Schema} [items]
 * @property {Record<string, Schema>} [properties]
 * @property {string[]} [required]
 * @property {unknown[]} [examples]
 */

/**
 * @typedef {{description?: string, "x-links"?: string[]}} Described
 * @typedef {Described & {name: string, in?: string, schema: Schema, "x-aliases"?: string[],
 *   "x-group": string, "x-default"?: unknown, "x-needs"?: Record<string, string[]>}} Parameter
 * @typedef {Described & {$ref?: string, "x-reason"?: string,
 *   content?: Record<string, {schema?: Schema}>}} Answer
 * @typedef {Described & {operationId: string, tags: string[], summary: string,
 *   parameters?: Parameter[], responses: Record<string, Answer>}} Operation
 */

/**
 * @typedef {object} Spec
 * @property {Described & {summary: string, version: string}} info
 * @property {(Described & {name: string})[]} tags
 * @property {Record<string, {get: Operation}>} paths
 * @property {{parameters: Record<string, Parameter>, headers: Record<string, Described>,
 *   responses: Record<string, Answer>, schemas: Record<string, Schema>}} components
 */

/** @param {string} reference such as "#/components/schemas/Maze" */
export function referencedName(reference) {
  return reference.slice(reference.lastIndexOf("/") + 1);
}
