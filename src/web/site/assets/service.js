// Requests to the service, and what it answers.

/**
 * @typedef {{cells: number, dead_ends: number, solution_length?: number}} Stats
 * @typedef {{algorithm: string, shape: string, width: number, height: number, bridges?: number,
 *   stats: Stats}} Maze
 */

/**
 * @typedef {{parameter: string, detail: string}} Conflict
 * @typedef {{value: string, description?: string, conflict?: Conflict}} ListedValue
 * @typedef {{kind: string, varies?: string, default?: string, idle?: boolean, conflict?: Conflict,
 *   values?: ListedValue[]}} Parameter
 * @typedef {Record<string, Parameter | undefined>} Parameters
 * @typedef {{query: Record<string, string>, set_aside: Conflict[], parameters: Parameters,
 *   unread: {pair: string, detail: string, parameter?: string}[]}} Description
 */

/** Something that went wrong, in words that are fit to show. */
export class Problem extends Error {
  /** Whether the same request may well work next time. */
  isPassing = false;

  /**
   * @param {string} message
   * @param {string} [parameter] the one at fault
   * @param {string} [advice] a query string of values that would fit
   */
  constructor(message, parameter, advice) {
    super(message);
    this.parameter = parameter;
    this.advice = advice;
  }

  /** @param {string} message */
  static passing(message) {
    return Object.assign(new Problem(message), { isPassing: true });
  }

  /** @param {unknown} error */
  static from(error) {
    return error instanceof Problem ? error : Problem.passing("The service did not answer.");
  }
}

/**
 * @param {string} url
 * @param {AbortSignal} [signal]
 * @throws {Problem} with the service's own message, if it refuses
 */
export async function ask(url, signal) {
  const problemType = "application/problem+json";
  const response = await fetch(url, { signal, headers: { Accept: `${problemType}, */*` } });
  if (response.ok) {
    return response;
  }
  const isOurs = response.headers.get("Content-Type")?.startsWith(problemType);
  const unexplained = { detail: `The service answered with status ${response.status}.` };
  const { detail, parameter, advice } = isOurs ? await response.json() : unexplained;
  throw response.status >= 500 ? Problem.passing(detail) : new Problem(detail, parameter, advice);
}

/**
 * @param {string} url
 * @param {AbortSignal} [signal]
 */
export async function askJson(url, signal) {
  return (await ask(url, signal)).json();
}
