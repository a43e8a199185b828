// A program that uses the service through generated types. `client.test.js` compiles and runs it.
import createClient from "openapi-fetch";
import type { paths } from "./schema.js";

export function connect(baseUrl: string, fetch: (request: Request) => Promise<Response>) {
  const client = createClient<paths>({ baseUrl, fetch });
  return {
    async measure(size: number) {
      const { data, error } = await client.GET("/maze.json", {
        params: { query: { size, seed: "a b&c", solve: true, include: ["stats", "graph"] } },
      });
      if (!data) {
        return { blamed: typeof error === "object" ? error.parameter : undefined };
      }
      return { seed: data.seed, cells: data.stats?.cells, passages: data.graph?.passages.length };
    },

    async draw() {
      const { data } = await client.GET("/maze.svg", {
        params: { query: { algo: "growing-tree", pick: 75, start: "1,2", color: "#1d3557" } },
        parseAs: "text",
      });
      return data;
    },

    async series() {
      const { data } = await client.GET("/maze.ndjson", {
        params: { query: { count: 3, w: "10-40", h: "auto", shape: ["square", "hex"], length: 9 } },
        // This client does not read `explode: false` from the spec.
        querySerializer: { array: { style: "form", explode: false } },
        parseAs: "text",
      });
      return data?.trimEnd().split("\n");
    },

    async drawToScale() {
      const { data } = await client.GET("/maze.svg", {
        params: { query: { size: 5, cell: "10mm", wall: "1mm", margin: 0, marks: false } },
        parseAs: "text",
      });
      return data;
    },

    async algorithms() {
      const { data } = await client.GET("/algorithms");
      return data?.algorithms.map(({ name }) => name);
    },

    misspell() {
      // @ts-expect-error: the types know the algorithms
      return client.GET("/maze.json", { params: { query: { algo: "kruskall" } } });
    },
  };
}
