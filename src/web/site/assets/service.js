// Requests to the service, and what it answers.

/**
 * @typedef {{cells: number, dead_ends: number, solution_length?: number}} Stats
 * @typedef {{algorithm: string, shape: string, width: number, height: number, stats: Stats}} Maze
 */

/**
 * @typedef {{parameter: string, detail: string}} Conflict
 * @typedef {{value: string, description?: string, conflict?: Conflict}} ListedValue
 * @typedef {{default?: string, minimum?: number, maximum?: number, conflict?: Conflict,
 *   values?: ListedValue[]}} Parameter
 * @typedef {Record<string, Parameter | undefined>} Parameters
 * @typedef {{query: Record<string, string>, unread: {pair: string, parameter?: string}[],
 *   set_aside: Conflict[], parameters: Parameters}} Description
 */

/** Something that went wrong, in words that are fit to show. */
export class Problem extends Error {
  /**
   * @param {string} message
   * @param {string} [parameter] the one at fault
   */
  constructor(message, parameter) {
    super(message);
    this.parameter = parameter;
  }

  /** @param {unknown} error */
  static from(error) {
    return error instanceof Problem ? error : new Problem("The service did not answer. Try again.");
  }
}

/**
 * @param {string} url
 * @param {AbortSignal} [signal]
 * @throws {Problem} with the service's own message, if it refuses
 */
export async function ask(url, signal) {
  const response = await fetch(url, { signal });
  if (response.ok) {
    return response;
  }
  if (response.headers.get("Content-Type")?.startsWith("application/problem+json")) {
    const { detail, parameter } = await response.json();
    throw new Problem(detail, parameter);
  }
  const summary = response.headers.get("X-Maze-Error");
  throw new Problem(summary ?? `The service answered with status ${response.status}.`);
}

/**
 * @param {string} url
 * @param {AbortSignal} [signal]
 */
export async function askJson(url, signal) {
  return (await ask(url, signal)).json();
}
