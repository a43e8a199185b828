openapi: 3.1.0
info:
  title: mazed
  version: 1.1.0
  summary: Mazes from a URL, as data, pictures, text, game maps and puzzle books.
  description: |
    The query says which maze you want, and the extension says in what form. With a `seed`, a URL
    keeps its walls, ends and solution for good, whatever the format or the style.

    ## Requests

    Any origin may call, without a key. Every route answers GET, HEAD and OPTIONS. Other methods
    get a 405, and a trailing slash gets a 308.

    All maze routes take the same parameters. One that only styles is ignored by a format that has
    no use for it. One that the algorithm or the shape cannot honour is refused.

    ## Spelling

    Case and punctuation are forgiven. `Hunt_and_Kill` is `hunt-and-kill`, `16px` is `16`, and an
    empty value means the default. A switch takes `true`, `1`, `yes`, `on` or just its name, and
    `false`, `0`, `no` or `off`. Cache busters and trackers such as `t`, `_` and `utm_source` are
    skipped. Anything else that is unknown or out of range is a 400 that says what would work; no
    value is ever clamped.

    One empty value is refused: a colour or a character that ends the URL, as in `?w=9&color=`.
    That is all a browser sends of `?w=9&color=#f00`. Leave the parameter out, or follow it with `&`.

    ## Limits

    They are judged from the URL, before any work. The 400 says what would fit.

    One maze may hold 4,194,304 cells unless the operator chose another limit. A PNG may be 16,384
    pixels a side.

    A request may take about 6 seconds of estimated work. That grows with the cells, `count`,
    `difficulty`, `split`, `length` and the format, and for `aldous-broder` and `wilson` with thin
    grids and a mask's narrow necks. The ranges and lists of a series may make 1,000 kinds of maze,
    or fewer under a large bitmap.

    A body may reach 128 MB. That is an estimate too, of the largest that any seed could give before
    compression, so an answer that would be smaller can be refused.
  x-links: ["maze.svg?size=20&seed=42&solve=true"]
servers:
  - url: .
    description: The service that you got this file from.
security: []
tags:
  - name: Mazes
    description: The extension names the form.
  - name: Companions
    description: What a client needs beside the mazes.
  - name: Operations
    description: For load balancers and monitoring.

paths:
  /maze:
    get:
      operationId: getMaze
      tags: [Mazes]
      summary: A maze in the form that the client prefers
      description: |
        `format` decides the form, and without it `Accept` does: the highest-rated type wins, and
        `q=0` rules one out. Ties go to the type named most closely, then to JSON, SVG and PNG. Among
        types that it does not name, a client that takes images or HTML gets SVG first. One URL
        therefore gives `curl` data and an `<img>` a picture.
      x-links: ["maze?algo=kruskal&w=30&h=30", "maze?size=8&seed=42&format=txt"]
      # On each operation, since Swagger UI does not resolve these at the level of a path.
      parameters: &maze-parameters
        - $ref: "#/components/parameters/algo"
        - $ref: "#/components/parameters/w"
        - $ref: "#/components/parameters/h"
        - $ref: "#/components/parameters/size"
        - $ref: "#/components/parameters/seed"
        - $ref: "#/components/parameters/every"
        - $ref: "#/components/parameters/shape"
        - $ref: "#/components/parameters/format"
        - $ref: "#/components/parameters/mask"
        - $ref: "#/components/parameters/text"
        - $ref: "#/components/parameters/invert"
        - $ref: "#/components/parameters/difficulty"
        - $ref: "#/components/parameters/braid"
        - $ref: "#/components/parameters/weave"
        - $ref: "#/components/parameters/wrap"
        - $ref: "#/components/parameters/bias"
        - $ref: "#/components/parameters/pick"
        - $ref: "#/components/parameters/origin"
        - $ref: "#/components/parameters/rooms"
        - $ref: "#/components/parameters/room_size"
        - $ref: "#/components/parameters/hub"
        - $ref: "#/components/parameters/prune"
        - $ref: "#/components/parameters/from_row"
        - $ref: "#/components/parameters/from_col"
        - $ref: "#/components/parameters/ends"
        - $ref: "#/components/parameters/start"
        - $ref: "#/components/parameters/end"
        - $ref: "#/components/parameters/length"
        - $ref: "#/components/parameters/open"
        - $ref: "#/components/parameters/solve"
        - $ref: "#/components/parameters/look"
        - $ref: "#/components/parameters/cell"
        - $ref: "#/components/parameters/wall"
        - $ref: "#/components/parameters/margin"
        - $ref: "#/components/parameters/color"
        - $ref: "#/components/parameters/bg"
        - $ref: "#/components/parameters/path_color"
        - $ref: "#/components/parameters/theme"
        - $ref: "#/components/parameters/marks"
        - $ref: "#/components/parameters/heat"
        - $ref: "#/components/parameters/animate"
        - $ref: "#/components/parameters/duration"
        - $ref: "#/components/parameters/title"
        - $ref: "#/components/parameters/include"
        - $ref: "#/components/parameters/style"
        - $ref: "#/components/parameters/span"
        - $ref: "#/components/parameters/wall_char"
        - $ref: "#/components/parameters/floor_char"
        - $ref: "#/components/parameters/count"
        - $ref: "#/components/parameters/first"
        - $ref: "#/components/parameters/unique"
        - $ref: "#/components/parameters/split"
        - $ref: "#/components/parameters/paper"
        - $ref: "#/components/parameters/per_page"
        - $ref: "#/components/parameters/binding"
        - $ref: "#/components/parameters/caption"
        - $ref: "#/components/parameters/labels"
        - name: If-None-Match
          in: header
          description: The `ETag` of an earlier answer. If it still holds, you get a quick 304.
          schema: { type: string }
      responses:
        "200":
          description: The maze.
          headers: &maze-headers
            X-Maze-Seed: { $ref: "#/components/headers/X-Maze-Seed" }
            Cache-Control: { $ref: "#/components/headers/Cache-Control" }
            Expires: { $ref: "#/components/headers/Expires" }
            ETag: { $ref: "#/components/headers/ETag" }
            Content-Disposition: { $ref: "#/components/headers/Content-Disposition" }
            Content-Encoding: { $ref: "#/components/headers/Content-Encoding" }
            Vary: { $ref: "#/components/headers/Vary" }
            Access-Control-Allow-Origin: { $ref: "#/components/headers/Access-Control-Allow-Origin" }
          content:
            application/json:
              schema:
                oneOf:
                  - $ref: "#/components/schemas/Maze"
                  - $ref: "#/components/schemas/TiledMap"
            # Without a schema, a generated client would type the whole answer as unknown.
            image/svg+xml: &text { schema: { type: string } }
            image/png: &bytes { schema: { type: string, format: binary } }
            application/pdf: *bytes
            text/plain: *text
            text/html: *text
            application/x-ndjson: *text
            application/x-npy: *bytes
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "414": { $ref: "#/components/responses/UrlTooLong" }
        "431": { $ref: "#/components/responses/HeadersTooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
  /maze.json:
    get:
      operationId: getMazeJson
      tags: [Mazes]
      summary: Walls, ends and solution as data
      description: Each cell is one number, the sum of its walls. `include` adds other views of the same maze.
      x-links:
        - maze.json?w=3&h=2&seed=42&solve=true
        - maze.json?shape=hex&size=4&seed=42&include=stats,graph,distances
      parameters: *maze-parameters
      responses:
        "200":
          description: The maze.
          headers: *maze-headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Maze" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "414": { $ref: "#/components/responses/UrlTooLong" }
        "431": { $ref: "#/components/responses/HeadersTooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
  /maze.svg:
    get:
      operationId: getMazeSvg
      tags: [Mazes]
      summary: A picture for the web
      description: |
        It scales to any size and has an accessible name. With square cells it is
        `2*margin + w*cell + wall` pixels wide.
      x-links: ["maze.svg?shape=circle&size=20&seed=42&solve=true"]
      parameters: *maze-parameters
      responses:
        "200":
          description: The picture.
          headers: *maze-headers
          content:
            image/svg+xml: *text
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "414": { $ref: "#/components/responses/UrlTooLong" }
        "431": { $ref: "#/components/responses/HeadersTooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
  /maze.png:
    get:
      operationId: getMazePng
      tags: [Mazes]
      summary: A picture for e-mail and game engines
      description: It has the size and the style of the SVG. Square walls fall on the very same pixels.
      x-links: ["maze.png?size=15&seed=42&heat=true"]
      parameters: *maze-parameters
      responses:
        "200":
          description: The picture.
          headers: *maze-headers
          content:
            image/png: *bytes
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "414": { $ref: "#/components/responses/UrlTooLong" }
        "431": { $ref: "#/components/responses/HeadersTooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
  /maze.pdf:
    get:
      operationId: getMazePdf
      tags: [Mazes]
      summary: A worksheet or a puzzle book
      description: |
        Vector pages, ready to print. `ends` is `corners` unless you say otherwise. Puzzle pages
        never show the way: `solve` adds an answer key after them.
      x-links: ["maze.pdf?seed=class-4b&count=12&per_page=2&solve=true&title=Friday+mazes"]
      parameters: *maze-parameters
      responses:
        "200":
          description: The document.
          headers: *maze-headers
          content:
            application/pdf: *bytes
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "414": { $ref: "#/components/responses/UrlTooLong" }
        "431": { $ref: "#/components/responses/HeadersTooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
  /maze.txt:
    get:
      operationId: getMazeText
      tags: [Mazes]
      summary: Text for a terminal or a tile game
      description: Square cells only, with no `weave`. `style` chooses the characters.
      x-links: ["maze.txt?w=7&h=4&seed=42&style=unicode&solve=true"]
      parameters: *maze-parameters
      responses:
        "200":
          description: Lines of UTF-8.
          headers: *maze-headers
          content:
            text/plain: *text
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "414": { $ref: "#/components/responses/UrlTooLong" }
        "431": { $ref: "#/components/responses/HeadersTooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
  /maze.tmj:
    get:
      operationId: getMazeTiled
      tags: [Mazes]
      summary: A map for Tiled and Phaser
      description: |
        Square cells only, with no `weave`. Wall tiles have the property `collides`, an object layer
        holds the start and the goal, and the tiles are drawn from `/tiles.png`.
      x-links: ["maze.tmj?size=10&seed=42&ends=corners&span=2"]
      parameters: *maze-parameters
      responses:
        "200":
          description: The map.
          headers: *maze-headers
          content:
            application/json:
              schema: { $ref: "#/components/schemas/TiledMap" }
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "414": { $ref: "#/components/responses/UrlTooLong" }
        "431": { $ref: "#/components/responses/HeadersTooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
  /maze.ndjson:
    get:
      operationId: getMazeSeries
      tags: [Mazes]
      summary: Many mazes for a data set
      description: Each of the `count` lines is what `/maze.json` would give, and its `url` fetches that maze alone.
      x-links: ["maze.ndjson?size=5&split=train&seed=42&count=3&solve=true"]
      parameters: *maze-parameters
      responses:
        "200":
          description: One `Maze` a line.
          headers: *maze-headers
          content:
            application/x-ndjson: *text
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "414": { $ref: "#/components/responses/UrlTooLong" }
        "431": { $ref: "#/components/responses/HeadersTooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
  /maze.npy:
    get:
      operationId: getMazeArray
      tags: [Mazes]
      summary: An array of tiles for NumPy
      description: |
        Square cells only, with no `weave`. Each `uint8` is 0 for floor, 1 wall, 2 start, 3 goal or
        4 solution. The shape is (rows, columns), or with `count` (count, rows, columns), so all
        have one size.
      x-links: ["maze.npy?size=10&split=train&seed=42&count=100&unique=true&solve=true"]
      parameters: *maze-parameters
      responses:
        "200":
          description: A file for `numpy.load()`.
          headers: *maze-headers
          content:
            application/x-npy: *bytes
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "414": { $ref: "#/components/responses/UrlTooLong" }
        "431": { $ref: "#/components/responses/HeadersTooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
  /maze.html:
    get:
      operationId: getMazeGame
      tags: [Mazes]
      summary: The maze to play, for an iframe
      description: |
        One document that fetches nothing, for up to 40,000 cells. It takes keys, a mouse or a
        finger, and `ends` is `corners` unless you say otherwise. On a win it posts
        `{type: "mazed:finish", seed, steps, best, seconds}` to its parent.
      x-links: ["maze.html?shape=hex&size=12&seed=42&theme=auto"]
      parameters: *maze-parameters
      responses:
        "200":
          description: The game.
          headers: *maze-headers
          content:
            text/html: *text
        "304": { $ref: "#/components/responses/NotModified" }
        "400": { $ref: "#/components/responses/BadRequest" }
        "414": { $ref: "#/components/responses/UrlTooLong" }
        "431": { $ref: "#/components/responses/HeadersTooLarge" }
        "503": { $ref: "#/components/responses/Busy" }
  /algorithms:
    get:
      operationId: listAlgorithms
      tags: [Companions]
      summary: The algorithms and what each can do
      x-links: [algorithms]
      responses:
        "200":
          description: The list.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Algorithms" }
  /parameters:
    get:
      operationId: describeParameters
      tags: [Companions]
      summary: What each parameter can do beside a query
      description: |
        For forms and editors. Give it any query of `/maze`, even a wrong one, with `format` in place
        of the extension (`json` unless set). It says how the query is read, what must be set aside
        for the rest to go together, and what each parameter could then be.

        It makes no maze. Sizes, positions and limits are judged only when you ask for one.
      x-links: ["parameters?Width=30&algo=dfs&shape=circle&mask=heart&format=svg"]
      parameters: *maze-parameters
      responses:
        "200":
          description: The description.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Description" }
        "304": { $ref: "#/components/responses/NotModified" }
        "414": { $ref: "#/components/responses/UrlTooLong" }
  /tiles.png:
    get:
      operationId: getTileSheet
      tags: [Companions]
      summary: The tiles of a Tiled map
      description: Keep it in the same folder as a saved `.tmj` file.
      x-links: [tiles.png]
      responses:
        "200":
          description: The tile sheet.
          content:
            image/png: *bytes
  /:
    get:
      operationId: getPlayground
      tags: [Companions]
      summary: The playground
      description: Design a maze, play it, and copy the line that embeds it.
      x-links: ["./?shape=hex&mask=heart&w=21&h=22&seed=42"]
      responses:
        "200":
          description: The page.
          content:
            text/html: *text
  /docs:
    get:
      operationId: getReference
      tags: [Companions]
      summary: This reference as a web page
      x-links: [docs]
      responses:
        "200":
          description: The page.
          content:
            text/html: *text
  /openapi.yaml:
    get:
      operationId: getSpecYaml
      tags: [Companions]
      summary: This reference as OpenAPI, in YAML
      x-links: [openapi.yaml]
      responses:
        "200":
          description: An OpenAPI 3.1 document.
          content:
            application/yaml: *text
  /openapi.json:
    get:
      operationId: getSpecJson
      tags: [Companions]
      summary: This reference as OpenAPI, in JSON
      x-links: [openapi.json]
      responses:
        "200":
          description: An OpenAPI 3.1 document.
          content:
            application/json:
              schema: { type: object, required: [openapi, info, paths] }
  /healthz:
    get:
      operationId: getHealth
      tags: [Operations]
      summary: Whether the service is up
      x-links: [healthz]
      responses:
        "200":
          description: It is up.
          content:
            application/json:
              schema: { $ref: "#/components/schemas/Health" }
  /metrics:
    get:
      operationId: getMetrics
      tags: [Operations]
      summary: Requests, latency, queue and memory
      description: The status 499 is never sent. Here and in logs it counts a request whose client hung up.
      x-links: [metrics]
      responses:
        "200":
          description: Prometheus's text format.
          content:
            text/plain: *text

# Our extensions: x-aliases lists a parameter's other names, x-group is its heading on /docs,
# x-reason names a status, and x-links holds example URLs, relative to the service. x-needs lists
# the only values of algo and shape with which a parameter is of use; a test prints what it should be.
#
# /docs shows a description's first sentence in its list, so that should be short and stand alone.
#
# Tools send a parameter's `default` and `example` unasked. So there is no `example`, and `default`
# is only for a value that is always the same as leaving it out. Any other goes in x-default.
# Swagger UI makes its field from the first of `anyOf`, so the usual form comes first.
components:
  parameters:
    algo:
      name: algo
      in: query
      x-aliases: [algorithm]
      x-group: Basics
      description: |
        How the passages are carved. `puzzle` is designed for people to solve, and `world` has no
        edge. `/algorithms` describes them all, and tells which take other shapes and masks. A list
        needs `count`.

        `dfs`, `recursive-backtracker` and `recursive-backtracking` also mean `backtracker`, and
        `recursive-division` means `division`.
      explode: false
      schema:
        anyOf:
          - &algo
            type: string
            enum:
              - kruskal
              - sidewinder
              - binary-tree
              - backtracker
              - prim
              - eller
              - hunt-and-kill
              - growing-tree
              - division
              - aldous-broder
              - wilson
              - puzzle
              - world
          - { type: array, maxItems: 16, items: *algo }
        default: kruskal
      x-links: ["maze.svg?algo=backtracker&size=12&seed=42"]
    w:
      name: w
      in: query
      x-aliases: [width, cols, columns]
      x-group: Basics
      description: |
        Cells across. Left out, it is as many as `h`, or else 20. `auto` leaves an outline
        undistorted, or makes the picture square; it is the default for `text` and for some kinds of
        `mask`. A range needs `count`.
      schema:
        anyOf:
          - { type: integer, minimum: 1, maximum: 10000 }
          - { type: string, enum: [auto] }
          - $ref: "#/components/schemas/Range"
      x-default: 20
      x-links: ["maze.svg?w=18&h=9&seed=42", "maze.svg?w=auto&h=9&shape=triangle&seed=42"]
    h:
      name: h
      in: query
      x-aliases: [height, rows]
      x-group: Basics
      description: Cells down. It follows the same rules as `w`.
      schema:
        anyOf:
          - { type: integer, minimum: 1, maximum: 10000 }
          - { type: string, enum: [auto] }
          - $ref: "#/components/schemas/Range"
      x-default: 20
      x-links: ["maze.svg?w=6&h=12&seed=42"]
    size:
      name: size
      in: query
      x-group: Basics
      description: Sets `w` and `h` at once. Give it or them, not both. A range needs `count`.
      schema:
        anyOf:
          - { type: integer, minimum: 1, maximum: 10000 }
          - { type: string, enum: [auto] }
          - $ref: "#/components/schemas/Range"
      x-links: ["maze.svg?size=6&seed=42"]
    seed:
      name: seed
      in: query
      x-group: Basics
      description: |
        Names one maze for good. It is any text of up to 128 bytes of UTF-8, without control
        characters. Every byte counts, so `42` and `042` are different mazes. Leave it out for a new
        maze each time; `X-Maze-Seed` then tells you the one that was drawn.
      schema: { type: string, maxLength: 128 }
      x-links: ["maze.svg?size=12&seed=2027-01-02"]
    every:
      name: every
      in: query
      x-group: Basics
      description: |
        A maze that changes by itself. It does so on the hour, at midnight or on Monday, in UTC. The
        seed becomes `SEED-2027-01-02T09`, `SEED-2027-01-02` or `SEED-2026-W53`, or the date alone
        if there is no `seed`. `X-Maze-Seed` and the answer's `url` name that maze for good.
      schema: { type: string, enum: [hour, day, week] }
      x-links: ["maze.svg?every=day&size=12"]
    shape:
      name: shape
      in: query
      x-group: Basics
      description: |
        The form of the cells. A circle has half as many rings as the smaller of `w` and `h`,
        rounded up. Triangles overlap by half their width, so use `w=auto` for a square picture. A
        list needs `count`.
      explode: false
      schema:
        anyOf:
          - &shape { type: string, enum: [square, hex, triangle, circle] }
          - { type: array, maxItems: 16, items: *shape }
        default: square
      x-links: ["maze.svg?shape=hex&size=10&seed=42"]
    format:
      name: format
      in: query
      x-group: Basics
      description: The form of the answer on `/maze`. On a route with an extension the two must agree.
      schema: { type: string, enum: [json, svg, png, pdf, txt, tmj, ndjson, npy, html] }
      x-links: ["maze?format=json&size=4&seed=42"]
    mask:
      name: mask
      in: query
      x-group: Outline
      description: |
        An outline for the maze to fill. It is stretched over the grid, and separate pieces are
        joined by the shortest bridges.

        Name `heart`, `star`, `disc`, `ring`, `diamond`, `triangle` or `hexagon`, which need at
        least 5 cells each way. With `count`, a list of names or `none` takes turns.

        Or give rows with commas or line ends between them: `1` for a cell and `0` for none, or `.`
        for a cell and `X` for none.

        Or pack it: `COLUMNSxROWS.` and then the pixels in reading order, six to a digit of
        base64url, where a dot and a digit n repeat the digit before them n more times. Any 200 by
        200 picture then fits in a URL.

        For `triangle`, `hexagon`, rows of `.` and `X` and packed masks, a side that is not given is
        `auto`; with neither, the mask takes its own size.
      schema:
        type: string
        pattern: "^(((heart|star|disc|ring|diamond|triangle|hexagon|none)(,|$))+|[0-9]+x[0-9]+[.][A-Za-z0-9_.-]+|[0-9Xx.,\\s-]+)$"
      x-needs: { algo: [kruskal, backtracker, prim, hunt-and-kill, growing-tree, aldous-broder, wilson, puzzle], shape: [square, hex, triangle] }
      x-links: ["maze.svg?mask=heart&size=17&seed=42", "maze.svg?mask=010,111,010&size=12&seed=42", "maze.svg?mask=4x3.b2&w=16&seed=42"]
    text:
      name: text
      in: query
      x-group: Outline
      description: |
        Words for the maze to spell. Up to 40 characters: Latin letters with European accents,
        digits, common punctuation and ♥; `|` breaks the line. A side that is not given is `auto`;
        with neither, the strokes are 3 cells thick. It does not go with `mask`.
      schema: { type: string, maxLength: 40 }
      x-needs: { algo: [kruskal, backtracker, prim, hunt-and-kill, growing-tree, aldous-broder, wilson, puzzle], shape: [square, hex, triangle] }
      x-links: ["maze.svg?text=Emma&cell=8&seed=42"]
    invert:
      name: invert
      in: query
      x-group: Outline
      description: Fills what `mask` or `text` leaves empty. A text or a named mask then gets a frame.
      schema: { type: boolean, default: false }
      x-needs: { algo: [kruskal, backtracker, prim, hunt-and-kill, growing-tree, aldous-broder, wilson, puzzle], shape: [square, hex, triangle] }
      x-links: ["maze.svg?text=Hi&invert=true&cell=8&seed=42"]
    difficulty:
      name: difficulty
      in: query
      x-group: Passages
      description: |
        How hard the maze is to solve. It steers the design of `algo=puzzle`, where it is `medium`
        by default. With any other algorithm it scores several candidates that follow from the seed,
        between your start and end, and keeps an easy, a middling or a hard one. A list needs
        `count`.
      explode: false
      schema:
        anyOf:
          - &difficulty { type: string, enum: [easy, medium, hard] }
          - { type: array, maxItems: 16, items: *difficulty }
      x-needs: { algo: [kruskal, sidewinder, binary-tree, backtracker, prim, eller, hunt-and-kill, growing-tree, division, aldous-broder, wilson, puzzle] }
      x-links: ["maze.svg?algo=puzzle&difficulty=hard&solve=true&size=20&seed=42"]
    braid:
      name: braid
      in: query
      x-group: Passages
      description: |
        The percent of dead ends to open into loops. At 0, and without rooms or a hub, there is
        exactly one path between any two cells. A range needs `count`.
      schema:
        anyOf:
          - { type: integer, minimum: 0, maximum: 100 }
          - $ref: "#/components/schemas/Range"
        default: 0
      x-needs: { algo: [kruskal, sidewinder, binary-tree, backtracker, prim, eller, hunt-and-kill, growing-tree, division, aldous-broder, wilson, puzzle] }
      x-links: ["maze.svg?braid=100&size=12&seed=42"]
    weave:
      name: weave
      in: query
      x-group: Passages
      description: |
        Passages cross over and under. 100 is as many crossings as fit. It needs square cells and an
        algorithm that takes masks, and text and tiles cannot show it. A range needs `count`.
      schema:
        anyOf:
          - { type: integer, minimum: 0, maximum: 100 }
          - $ref: "#/components/schemas/Range"
        default: 0
      x-needs: { algo: [kruskal, backtracker, prim, hunt-and-kill, growing-tree, aldous-broder, wilson, puzzle], shape: [square] }
      x-links: ["maze.svg?weave=60&algo=backtracker&size=12&seed=42"]
    wrap:
      name: wrap
      in: query
      x-group: Passages
      description: |
        Joins opposite edges. Passages leave one side and come in at the other: left and right for
        `x`, top and bottom for `y`. In that direction an SVG or PNG has no margin and repeats with
        no seam. It needs square cells, at least 3 that way (7 with `weave`), and an algorithm that
        takes masks.
      schema: { type: string, enum: [x, y, both] }
      x-needs: { algo: [kruskal, backtracker, prim, hunt-and-kill, growing-tree, aldous-broder, wilson, puzzle], shape: [square] }
      x-links: ["maze.svg?wrap=both&size=12&seed=42"]
    bias:
      name: bias
      in: query
      x-group: Passages
      description: Where the two long corridors of `binary-tree` meet.
      schema: { type: string, enum: [ne, nw, se, sw] }
      x-default: ne
      x-needs: { algo: [binary-tree], shape: [square] }
      x-links: ["maze.svg?algo=binary-tree&bias=sw&size=12&seed=42"]
    pick:
      name: pick
      in: query
      x-group: Passages
      description: |
        Which cell `growing-tree` grows from next. A number is the percent of turns that take the
        newest; the others take one at random.
      schema:
        anyOf:
          - { type: string, enum: [newest, oldest, middle, random] }
          - { type: integer, minimum: 0, maximum: 100 }
      x-default: 50
      x-needs: { algo: [growing-tree] }
      x-links: ["maze.svg?algo=growing-tree&pick=middle&size=12&seed=42"]
    origin:
      name: origin
      in: query
      x-group: Passages
      description: |
        The cell where carving starts. It is for `backtracker`, `prim`, `growing-tree` and
        `hunt-and-kill`. Left out, the seed chooses it.
      schema: { $ref: "#/components/schemas/PositionText" }
      x-needs: { algo: [backtracker, prim, hunt-and-kill, growing-tree] }
      x-links: ["maze.svg?algo=prim&origin=6,6&size=13&seed=42"]
    rooms:
      name: rooms
      in: query
      x-group: Levels
      description: |
        Up to so many open rectangles. They lie apart from each other and from the border. With each
        counted as one cell, the maze still has no loops. It needs square cells and an algorithm
        that takes masks.
      schema: { type: integer, minimum: 0, maximum: 10000, default: 0 }
      x-needs: { algo: [kruskal, backtracker, prim, hunt-and-kill, growing-tree, aldous-broder, wilson, puzzle], shape: [square] }
      x-links: ["maze.svg?rooms=8&prune=70&seed=42"]
    room_size:
      name: room_size
      in: query
      x-group: Levels
      description: The cells along each side of a room, with `rooms`. In a range, the seed chooses each side.
      schema:
        anyOf:
          - { type: integer, minimum: 2, maximum: 100 }
          - $ref: "#/components/schemas/Range"
        default: "3-6"
      x-needs: { algo: [kruskal, backtracker, prim, hunt-and-kill, growing-tree, aldous-broder, wilson, puzzle], shape: [square] }
      x-links: ["maze.svg?rooms=20&room_size=2-3&size=16&seed=42"]
    hub:
      name: hub
      in: query
      x-group: Levels
      description: |
        An open room in the middle. It is so many cells across, has one door, and is where
        `ends=center` ends. It needs an algorithm that takes masks, and space for a passage all
        round it.
      schema: { type: integer, minimum: 0, maximum: 100, default: 0 }
      x-needs: { algo: [kruskal, backtracker, prim, hunt-and-kill, growing-tree, aldous-broder, wilson, puzzle] }
      x-links: ["maze.svg?shape=circle&hub=6&ends=center&seed=42"]
    prune:
      name: prune
      in: query
      x-group: Levels
      description: |
        Fills in dead ends. It takes this percent of their cells, from the tips: never a room, an
        end or a way between them. Filled cells are `null` in JSON, and solid in pictures and tiles.
        It rules out `weave` and `split`.
      schema: { type: integer, minimum: 0, maximum: 100, default: 0 }
      x-needs: { algo: [kruskal, sidewinder, binary-tree, backtracker, prim, eller, hunt-and-kill, growing-tree, division, aldous-broder, wilson, puzzle] }
      x-links: ["maze.svg?prune=50&ends=corners&size=16&seed=42"]
    from_row:
      name: from_row
      in: query
      x-group: Levels
      description: |
        The first row of a window on an endless maze. Windows with one seed and width stack into a
        single maze, and a far one costs no more than the first. A window has no ends, `braid`,
        `prune`, `difficulty` or `split`.

        It needs `sidewinder`, `binary-tree` with a northern `bias`, or `world`. Only with `world`
        may it be negative, and there it is 0 by default.
      schema: { type: integer, format: int64, minimum: -1000000000000000, maximum: 1000000000000000 }
      x-needs: { algo: [sidewinder, binary-tree, world], shape: [square] }
      x-links: ["maze.svg?algo=sidewinder&from_row=1000000&size=12&seed=42"]
    from_col:
      name: from_col
      in: query
      x-group: Levels
      description: |
        The first column of a window on `algo=world`. That maze has no edge in any direction. Its
        walls follow from the seed and the place alone, so any windows fit together. Neighbouring
        cells are always joined by a route that stays within 64 cells of them.
      schema: { type: integer, format: int64, minimum: -1000000000000000, maximum: 1000000000000000 }
      x-default: 0
      x-needs: { algo: [world], shape: [square] }
      x-links: ["maze.svg?algo=world&from_col=-1000000&from_row=500&size=24&seed=42"]
    ends:
      name: ends
      in: query
      x-group: Start and end
      description: |
        Where the start and the end go. `corners` is top left to bottom right, `sides` west to east,
        `center` the top to the middle, and `tips` the topmost border cell to the lowest. `longest`
        takes the two border cells furthest apart before braiding, `random` two that the seed picks,
        and `anywhere` any two cells that share no room, inner ones included.

        The default is `anywhere` with `length`. It is `corners` in a PDF or a game, and with
        `algo=puzzle`, `prune`, `start`, `end`, `solve`, `difficulty`, `heat`, `include=distances`,
        `marks=arrows`, or `animate=true` in an SVG.
      schema: { type: string, enum: [none, corners, sides, center, longest, random, tips, anywhere] }
      x-default: none
      x-needs: { algo: [kruskal, sidewinder, binary-tree, backtracker, prim, eller, hunt-and-kill, growing-tree, division, aldous-broder, wilson, puzzle] }
      x-links: ["maze.svg?ends=center&size=13&seed=42"]
    start:
      name: start
      in: query
      x-group: Start and end
      description: Moves the start to the cell `x,y`. The end stays where `ends`, or else `corners`, puts it.
      schema: { $ref: "#/components/schemas/PositionText" }
      x-needs: { algo: [kruskal, sidewinder, binary-tree, backtracker, prim, eller, hunt-and-kill, growing-tree, division, aldous-broder, wilson, puzzle] }
      x-links: ["maze.svg?start=5,0&solve=true&size=12&seed=42"]
    end:
      name: end
      in: query
      x-group: Start and end
      description: Moves the end to the cell `x,y`. The start stays where `ends`, or else `corners`, puts it.
      schema: { $ref: "#/components/schemas/PositionText" }
      x-needs: { algo: [kruskal, sidewinder, binary-tree, backtracker, prim, eller, hunt-and-kill, growing-tree, division, aldous-broder, wilson, puzzle] }
      x-links: ["maze.svg?end=4,7&solve=true&size=12&seed=42"]
    length:
      name: length
      in: query
      x-group: Start and end
      description: |
        The cells in the solution. The ends are chosen to fit the number or the range, from further
        candidates if need be, so leave out `ends`; you may give `start` or `end`. A length that the
        algorithm rarely reaches is refused with the longest that will do.
      schema:
        anyOf:
          - { type: integer, minimum: 2, maximum: 100000000 }
          - $ref: "#/components/schemas/Range"
      x-needs: { algo: [kruskal, sidewinder, binary-tree, backtracker, prim, eller, hunt-and-kill, growing-tree, division, aldous-broder, wilson] }
      x-links: ["maze.svg?length=30&solve=true&size=10&seed=42"]
    open:
      name: open
      in: query
      x-group: Start and end
      description: Cuts the outer wall at a start or an end on the border.
      schema: { type: boolean, default: true }
      x-links: ["maze.svg?ends=corners&open=false&size=8&seed=42"]
    solve:
      name: solve
      in: query
      x-aliases: [solution]
      x-group: Start and end
      description: Adds the shortest path, or a PDF's answer key.
      schema: { type: boolean, default: false }
      x-needs: { algo: [kruskal, sidewinder, binary-tree, backtracker, prim, eller, hunt-and-kill, growing-tree, division, aldous-broder, wilson, puzzle] }
      x-links: ["maze.svg?solve=true&size=12&seed=42"]
    look:
      name: look
      in: query
      x-group: Pictures
      description: |
        How the walls are drawn. `rounded` curves their bends and the solution's. `corridor` draws
        both edges of each passage, as closed outlines, and is the default for a `weave`. A list
        needs `count`.
      explode: false
      schema:
        anyOf:
          - &look { type: string, enum: [lines, rounded, corridor] }
          - { type: array, maxItems: 16, items: *look }
      x-default: lines
      x-links: ["maze.svg?look=rounded&solve=true&size=12&seed=42", "maze.svg?look=corridor&shape=circle&size=12&seed=42"]
    cell:
      name: cell
      in: query
      x-group: Pictures
      description: |
        The size of a cell. It is the pixels from one square or hexagon to the next, along a
        triangle's side, or across a ring. A length from `1mm` to `512mm` gives an SVG of that true
        size, a PNG at 300 dpi, and cells of that size in a PDF.
      schema:
        anyOf:
          - { type: integer, minimum: 2, maximum: 512 }
          - $ref: "#/components/schemas/TrueLength"
        default: 16
      x-links: ["maze.svg?cell=40&size=6&seed=42", "maze.svg?cell=10mm&size=6&seed=42"]
    wall:
      name: wall
      in: query
      x-group: Pictures
      description: |
        A wall's thickness. It is in pixels, or a length from `0.01mm` to `511mm`. The default is an
        eighth of `cell` (in pixels, at least 1). A picture is refused if its walls would close a
        passage, and the refusal names the thickest that fits.
      schema:
        anyOf:
          - { type: integer, minimum: 1, maximum: 511 }
          - $ref: "#/components/schemas/TrueLength"
      x-default: 2
      x-links: ["maze.svg?wall=8&size=10&seed=42"]
    margin:
      name: margin
      in: query
      x-group: Pictures
      description: |
        Blank space around the maze. It is in pixels, or a length from `0mm` to `1024mm`, which also
        sets a PDF's margins.
      schema:
        anyOf:
          - { type: integer, minimum: 0, maximum: 1024 }
          - $ref: "#/components/schemas/TrueLength"
        default: 8
      x-links: ["maze.svg?margin=48&size=8&seed=42"]
    color:
      name: color
      in: query
      x-aliases: [colour, fg]
      x-group: Pictures
      description: |
        The colour of the walls. It is black in the light theme. Leave the `#` out of hex digits or
        write it as `%23`, because a bare one ends the query. Colours that you leave out are chosen
        to stand out from those that you give. One that could not be seen at all is refused.
      schema: { $ref: "#/components/schemas/Color" }
      x-links: ["maze.svg?color=teal&size=10&seed=42"]
    bg:
      name: bg
      in: query
      x-aliases: [background]
      x-group: Pictures
      description: |
        The colour behind the maze. It is white in the light theme, and written like `color`.
      schema: { $ref: "#/components/schemas/Color" }
      x-links: ["maze.svg?bg=ffe9a8&size=10&seed=42"]
    path_color:
      name: path_color
      in: query
      x-aliases: [path_colour]
      x-group: Pictures
      description: |
        The colour of the solution and the end. It is red unless set, and written like `color`.
      schema: { $ref: "#/components/schemas/Color" }
      x-links: ["maze.svg?path_color=royalblue&solve=true&size=10&seed=42"]
    theme:
      name: theme
      in: query
      x-group: Pictures
      description: |
        The colours that you do not set yourself. With `auto` an SVG follows its viewer's scheme,
        and other formats are light.
      schema: { type: string, enum: [light, dark, auto], default: light }
      x-links: ["maze.svg?theme=dark&size=10&seed=42"]
    marks:
      name: marks
      in: query
      x-group: Pictures
      description: |
        Marks the start and the end. They get dots in a picture, and letters in text. `arrows` leads
        in and out at their gaps instead, and implies `ends=corners`.
      schema:
        anyOf:
          - { type: string, enum: ["true", "false", arrows] }
          - { type: boolean }
        default: "true"
      x-links: ["maze.svg?marks=arrows&size=8&seed=42", "maze.svg?ends=corners&marks=false&size=8&seed=42"]
    heat:
      name: heat
      in: query
      x-group: Pictures
      description: Shades every cell by how far it is from the start.
      schema: { type: boolean, default: false }
      x-needs: { algo: [kruskal, sidewinder, binary-tree, backtracker, prim, eller, hunt-and-kill, growing-tree, division, aldous-broder, wilson, puzzle] }
      x-links: ["maze.svg?heat=true&size=14&seed=42"]
    animate:
      name: animate
      in: query
      x-group: Pictures
      description: |
        `true` makes an SVG's solution draw itself, and so implies `solve` there. With `carve` the
        maze makes itself as its algorithm does, up to 10,000 cells, and then draws its solution if
        `solve` is on. Still viewers, and those who ask for less motion, see the finished picture.
      schema:
        anyOf:
          - { type: string, enum: ["true", "false", carve] }
          - { type: boolean }
        default: "false"
      x-needs: { algo: [kruskal, sidewinder, binary-tree, backtracker, prim, eller, hunt-and-kill, growing-tree, division, aldous-broder, wilson, puzzle] }
      x-links: ["maze.svg?animate=carve&algo=backtracker&size=12&seed=42", "maze.svg?animate=true&size=12&seed=42"]
    duration:
      name: duration
      in: query
      x-group: Pictures
      description: |
        The seconds that the solution takes with `animate=true`, or the carving with `animate=carve`.
        Otherwise it is 2 to 20, by the number of steps.
      schema: { type: integer, minimum: 1, maximum: 600 }
      x-links: ["maze.svg?animate=carve&duration=15&size=12&seed=42"]
    title:
      name: title
      in: query
      x-group: Pictures
      description: |
        A name for the maze. Up to 200 bytes name an SVG or a game for screen readers, or head a
        PDF's pages. The default is its `text`, or describes it.
      schema: { type: string, maxLength: 200 }
      x-links: ["maze.pdf?title=Help+the+mouse+home&seed=42"]
    include:
      name: include
      in: query
      x-group: Data and text
      description: |
        Further keys for JSON, with commas between them. `tiles` and `text` need square cells and no
        `weave`, and `carving` takes up to 250,000.
      explode: false
      schema:
        type: array
        items: { type: string, enum: [stats, graph, distances, tiles, text, carving] }
      x-links: ["maze.json?include=stats,tiles&size=4&seed=42"]
    style:
      name: style
      in: query
      x-group: Data and text
      description: |
        The characters of a text maze. They are `+---+` (`ascii`), underscores and bars (`narrow`),
        box-drawing characters (`unicode`), or one a tile with `S` and `G` at the ends (`blocks`).
      schema: { type: string, enum: [ascii, narrow, unicode, blocks], default: ascii }
      x-needs: { shape: [square] }
      x-links: ["maze.txt?style=blocks&ends=corners&w=12&h=4&seed=42"]
    span:
      name: span
      in: query
      x-group: Data and text
      description: |
        Floor tiles across a passage. It is for `style=blocks`, `include=tiles`, Tiled maps and
        arrays.
      schema: { type: integer, minimum: 1, maximum: 16, default: 1 }
      x-needs: { shape: [square] }
      x-links: ["maze.txt?style=blocks&span=3&w=6&h=2&seed=42"]
    wall_char:
      name: wall_char
      in: query
      x-group: Data and text
      description: The character for a wall in `style=blocks`. It may be an emoji of up to 12 bytes.
      schema: { type: string, minLength: 1, maxLength: 12, default: "#" }
      x-needs: { shape: [square] }
      x-links: ["maze.txt?style=blocks&wall_char=X&w=12&h=4&seed=42"]
    floor_char:
      name: floor_char
      in: query
      x-group: Data and text
      description: The character for the floor in `style=blocks`. It may be an emoji of up to 12 bytes.
      schema: { type: string, minLength: 1, maxLength: 12, default: "." }
      x-needs: { shape: [square] }
      x-links: ["maze.txt?style=blocks&floor_char=%20&w=12&h=4&seed=42"]
    count:
      name: count
      in: query
      x-group: Series
      description: |
        How many mazes to make. It is up to 500 in `.pdf`, and in `.ndjson` and `.npy` as many as
        the limits allow; other formats refuse it. The mazes get the seeds `SEED-1`, `SEED-2` and so
        on, which must also fit in 128 bytes. Without `count` there is one, made from `SEED` as it
        stands.

        A range such as `size=10-40` goes evenly from the first maze to the last (also `w`, `h`,
        `weave` and `braid`). `difficulty=easy,medium,hard` gives equal runs. The values of a list
        such as `shape=square,hex` take turns (also `algo`, `look` and `mask`). A list has up to 16
        values, joined by commas or given by repeating its name. Each maze is still the one
        that its own single URL gives.
      schema: { type: integer, minimum: 1, maximum: 10000000 }
      x-links: ["maze.ndjson?count=5&size=4&seed=42", "maze.pdf?count=6&size=8-18&shape=square,circle&seed=42"]
    first:
      name: first
      in: query
      x-group: Series
      description: |
        The number of the first maze of a `count`. Use it to carry on where a series stopped.
      schema: { type: integer, format: int64, minimum: 0, maximum: 1000000000000000, default: 1 }
      x-links: ["maze.ndjson?count=5&first=6&size=4&seed=42"]
    unique:
      name: unique
      in: query
      x-group: Series
      description: |
        No repeats within a `count`. It skips each seed whose inner walls the answer already has.
      schema: { type: boolean, default: false }
      x-links: ["maze.ndjson?count=5&unique=true&size=3&seed=42"]
    split:
      name: split
      in: query
      x-group: Series
      description: |
        The part of a data set to draw from. A hash puts every pattern of inner walls in `train`
        (80%), `validation` or `test` (10% each). You get the seed's first candidate in that split,
        so no two splits share a maze, whatever the seeds, ends or algorithms.
      schema: { type: string, enum: [train, validation, test] }
      x-needs: { algo: [kruskal, sidewinder, binary-tree, backtracker, prim, eller, hunt-and-kill, growing-tree, division, aldous-broder, wilson, puzzle] }
      x-links: ["maze.svg?split=test&size=5&seed=42"]
    paper:
      name: paper
      in: query
      x-group: Print
      description: |
        The size of a PDF's pages. Give a name, or any size from 3 to 60 inches a side, such as
        `8.5x11` (inches) or `148x210mm`. Add `-landscape` to turn it.
      schema:
        anyOf:
          - { type: string, enum: [a3, a4, a5, letter, legal, 6x9] }
          - { type: string, pattern: "^(a[345]|letter|legal|[0-9.]+x[0-9.]+(mm|cm|in)?)(-landscape)?$" }
        default: a4
      x-links: ["maze.pdf?paper=letter&seed=42", "maze.pdf?paper=148x210mm-landscape&seed=42"]
    per_page:
      name: per_page
      in: query
      x-group: Print
      description: How many puzzles share a PDF's page.
      schema: { type: integer, enum: [1, 2, 4, 6], default: 1 }
      x-links: ["maze.pdf?per_page=6&count=6&size=12&seed=42"]
    binding:
      name: binding
      in: query
      x-group: Print
      description: |
        Mirrors a PDF's margins for a bound book. The gutter suits the number of pages, and the
        answer key begins on a right-hand page.
      schema: { type: boolean, default: false }
      x-links: ["maze.pdf?binding=true&count=24&size=10-30&solve=true&paper=6x9&seed=42"]
    caption:
      name: caption
      in: query
      x-group: Print
      description: |
        The line under each maze of a PDF. Give up to 200 bytes, in which `{n}`, `{seed}` and
        `{difficulty}` are filled in, or `none`. By default it has all three.
      schema: { type: string, maxLength: 200 }
      x-links: ["maze.pdf?caption=Name:+____________&size=12&seed=42"]
    labels:
      name: labels
      in: query
      x-group: Print
      description: |
        A PDF's words for the start and the finish. A third may name the answers. Join them with
        commas, in up to 100 bytes, or give `none` for arrows alone.
      schema: { type: string, maxLength: 100, default: "Start,Finish,Answers" }
      x-links: ["maze.pdf?labels=Start,Ziel&size=12&seed=42"]

  headers:
    X-Maze-Seed:
      description: The seed that made the maze, percent-encoded.
      required: true
      schema: { type: string }
      example: "%C5%81ucja"
    X-Maze-Error:
      description: What went wrong, in a short line of ASCII. Useful when the body is an image.
      required: true
      schema: { type: string, pattern: "^[ -~]+$" }
    Cache-Control:
      description: |
        How long the answer may be kept. A seeded maze keeps for a year, though only privately if
        `Accept` chose its format, and with `every` until it changes. Errors and unseeded mazes are
        `no-store`.
      required: true
      schema:
        type: string
        pattern: "^((public|private), max-age=(31536000, immutable|[0-9]+, must-revalidate)|no-store)$"
      example: public, max-age=31536000, immutable
    Expires:
      description: With `every`, when the maze changes.
      schema: { type: string }
      example: Sun, 03 Jan 2027 00:00:00 GMT
    ETag:
      description: |
        A tag for a seeded maze. It depends on the request, the format, the encoding and the
        program's version. It is weak, since two machines may encode one maze in different bytes.
      schema: { type: string, pattern: '^W/".+"$' }
    Content-Disposition:
      description: Suggests a file name, and leaves the answer to be shown in place.
      required: true
      schema: { type: string, pattern: "^inline; filename" }
    Content-Encoding:
      description: Every format but PNG and PDF is compressed for clients that accept it.
      schema: { type: string, const: gzip }
    Vary:
      description: Which of `Accept` and `Accept-Encoding` had a say in the answer.
      schema: { type: string }
    Access-Control-Allow-Origin:
      description: |
        Pages on any site may read the answer. They also see `X-Maze-Seed`, `X-Maze-Error`, `ETag`,
        `Content-Disposition` and `Retry-After`.
      required: true
      schema: { type: string, const: "*" }
    Retry-After:
      description: The seconds to wait before trying again.
      required: true
      schema: { type: integer }

  responses:
    NotModified:
      x-reason: Not Modified
      description: The copy named in `If-None-Match` is still right.
      headers:
        ETag: { $ref: "#/components/headers/ETag" }
        Cache-Control: { $ref: "#/components/headers/Cache-Control" }
    BadRequest:
      x-reason: Bad Request
      description: |
        A parameter is unknown, out of range or at odds with another, or the request is past a
        limit. If you asked for SVG or PNG, the body is a picture of the message, and for HTML
        a page, unless `Accept` names `application/problem+json`.
      headers:
        X-Maze-Error: { $ref: "#/components/headers/X-Maze-Error" }
        Cache-Control: { $ref: "#/components/headers/Cache-Control" }
      content: &problem-content
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
        image/svg+xml: *text
        image/png: *bytes
        text/html: *text
    UrlTooLong:
      x-reason: URI Too Long
      description: The path and query are over 8,192 bytes or about 250 parameters. Any route can answer so.
      content: *problem-content
    HeadersTooLarge:
      x-reason: Request Header Fields Too Large
      description: |
        The request's headers leave no room in 20 KiB for the answer's; cookies count twice. Any
        route can answer so. Far past that size the body is HTML, or the connection just closes.
      content:
        application/problem+json:
          schema: { $ref: "#/components/schemas/Problem" }
        text/html: *text
    Busy:
      x-reason: Service Unavailable
      description: The service is overloaded or shutting down, or it stopped this request after 30 seconds of CPU time.
      headers:
        X-Maze-Error: { $ref: "#/components/headers/X-Maze-Error" }
        Cache-Control: { $ref: "#/components/headers/Cache-Control" }
        Retry-After: { $ref: "#/components/headers/Retry-After" }
      content: *problem-content

  schemas:
    Maze:
      type: object
      description: What `/maze.json` returns, and each line of `/maze.ndjson`.
      required: [algorithm, shape, width, height, seed, url, legend, walls]
      additionalProperties: false
      properties:
        algorithm: { type: string, description: The main name of the algorithm. }
        shape:
          type: string
          enum: [square, hex, triangle, circle]
          description: The form of the cells. `Walls` tells which of them are neighbours.
        width: { type: integer, minimum: 1, description: "The `w` of the request, or what it came to." }
        height: { type: integer, minimum: 1, description: "The `h` of the request, or what it came to." }
        seed: { type: string, description: "Your seed, or the one that was drawn." }
        mask: { type: string, description: "The outline's name or bitmap, if there is one." }
        spells: { type: string, description: "The `text` of the request, if there is one." }
        invert: { type: boolean, description: Present if the outline is inverted. }
        bridges: { type: integer, minimum: 1, description: "How many bridges join the outline's pieces, if any do." }
        wrap: { type: string, enum: [x, y, both], description: "The directions in which the edges are joined, if any." }
        from_row: { type: integer, format: int64, description: Where a window of an endless maze begins. }
        from_col: { type: integer, format: int64, description: The first column of a window on a `world`. }
        url: { type: string, description: The canonical relative URL that gives this same answer. }
        legend:
          type: object
          additionalProperties: { type: integer, enum: [1, 2, 4, 8, 16, 32] }
          description: |
            The bit for each side of a cell. From bit 1 up, squares and triangles have `north`,
            `east`, `south`, `west`; hexagons `northeast`, `east`, `southeast`, `southwest`, `west`,
            `northwest`; circles `inward`, `clockwise`, `counterclockwise` and, on the rim alone,
            `outward`.
        walls:
          $ref: "#/components/schemas/Walls"
          description: The maze itself, as one number a cell.
        crossings:
          type: array
          description: |
            With `weave`, the cells that a passage runs under. Their `walls` are those of the passage
            on top. The one below joins the two cells beside them directly.
          items: { $ref: "#/components/schemas/Position" }
        rooms:
          type: array
          description: With `rooms`, those that found a place.
          items: { $ref: "#/components/schemas/Room" }
        hub:
          type: array
          description: With `hub`, its cells.
          items: { $ref: "#/components/schemas/Position" }
        start:
          $ref: "#/components/schemas/Position"
          description: The start, if the maze has ends.
        end:
          $ref: "#/components/schemas/Position"
          description: The end, if the maze has ends.
        solution:
          type: array
          description: With `solve`, every cell from the start to the end.
          items: { $ref: "#/components/schemas/Position" }
        carving:
          type: object
          description: With `include=carving`, the order in which the textbook algorithm makes the maze.
          required: [kind, steps]
          properties:
            kind:
              type: string
              enum: [open, build]
              description: Whether each step opens a wall of a full grid, or builds one in an empty room.
            steps:
              type: array
              description: Each is `[x1, y1, x2, y2]`, the cells on the two sides of a wall.
              items: { type: array, items: { type: integer, minimum: 0 }, minItems: 4, maxItems: 4 }
        stats:
          $ref: "#/components/schemas/Stats"
          description: With `include=stats`.
        graph:
          $ref: "#/components/schemas/Graph"
          description: With `include=graph`.
        distances:
          type: array
          description: With `include=distances`, the steps from the start, laid out like `walls`.
          items:
            type: array
            items: { type: [integer, "null"], minimum: 0 }
        tiles:
          type: array
          description: |
            With `include=tiles`, `tiles[y][x]` is 1 for wall and 0 for floor. At `span=1` there are
            2h + 1 rows of 2w + 1, less one in a direction that `wrap` joins.
          items:
            type: array
            items: { type: integer, enum: [0, 1] }
        tile_start:
          $ref: "#/components/schemas/Position"
          description: With `include=tiles` and ends, the start as `[x, y]` in `tiles`.
        tile_end:
          $ref: "#/components/schemas/Position"
          description: The same for the end.
        tile_solution:
          type: array
          description: With `include=tiles` and `solve`, every tile from `tile_start` to `tile_end`.
          items: { $ref: "#/components/schemas/Position" }
        text:
          type: string
          description: With `include=text`, what `/maze.txt` gives for the same parameters.
      examples:
        - algorithm: kruskal
          shape: square
          width: 3
          height: 2
          seed: "42"
          url: maze.json?algo=kruskal&w=3&h=2&seed=42&solve=true
          legend: { north: 1, east: 2, south: 4, west: 8 }
          walls: [[8, 5, 3], [14, 13, 2]]
          start: [0, 0]
          end: [2, 1]
          solution: [[0, 0], [1, 0], [2, 0], [2, 1]]
      x-links: ["maze.svg?w=3&h=2&seed=42&solve=true&cell=40", "maze.json?w=3&h=2&seed=42&solve=true"]
    Walls:
      type: array
      description: |
        The maze as one number a cell. `walls[y][x]` is the sum of the `legend` bits of a cell's
        standing walls, or `null` if it is pruned or outside the mask. A passage joins two
        neighbours where the bit of the side between them is clear. A clear side with no cell behind
        it is a gap in the outer wall, or leads out of a window. With `wrap`, take x modulo `width`,
        y modulo `height`, or both. With `weave`, see also `crossings` in `Maze`.

        A square's neighbours are north `[x, y-1]`, east `[x+1, y]`, south `[x, y+1]` and west
        `[x-1, y]`.

        A triangle has the neighbours of a square, but for one. Where x + y is even it points up and
        has no north side; otherwise it points down and has no south side. The bit of the side that
        it lacks is always clear, and is never a passage.

        Hexagons have a point up, and odd rows sit half a cell to the right. With s = y mod 2, the
        neighbours are northeast `[x+s, y-1]`, east `[x+1, y]`, southeast `[x+s, y+1]`, southwest
        `[x+s-1, y+1]`, west `[x-1, y]` and northwest `[x+s-1, y-1]`.

        A circle's rows are rings, and x runs clockwise from the top. Ring y has n(y) cells, the
        length of `walls[y]`: 1, 6, 12, then 24 from ring 3, 48 from ring 6, 96 from ring 12, and so
        on. Clockwise is `[(x+1) mod n(y), y]`, counterclockwise `[(x+n(y)-1) mod n(y), y]`, and
        inward `[floor(x * n(y-1) / n(y)), y-1]`. The middle cell has none of those three sides.
        Only the outer cell reports a wall between rings, so to go outward, find the cells of the
        next ring whose inward neighbour you are and read their `inward` bit. The `outward` bit is
        the rim's wall, and always clear on other rings.
      items:
        type: array
        items: { type: [integer, "null"], minimum: 0, maximum: 63 }
      examples: [[[9, 5, 3], [14, 13, 6]]]
      x-links: ["maze.svg?w=3&h=2&seed=42&cell=40", "maze.json?w=3&h=2&seed=42"]
    Room:
      type: object
      description: An open rectangle of cells.
      required: [x, "y", w, h]
      additionalProperties: false
      properties:
        x: { type: integer, minimum: 1, description: Its first column. }
        "y": { type: integer, minimum: 1, description: Its first row. }
        w: { type: integer, minimum: 2, description: Its cells across. }
        h: { type: integer, minimum: 2, description: Its cells down. }
    Stats:
      type: object
      description: Counts that tell one maze's character from another's.
      required: [cells, dead_ends, junctions]
      additionalProperties: false
      properties:
        cells: { type: integer, minimum: 1, description: The cells that are not `null` in `walls`. }
        dead_ends: { type: integer, minimum: 0, description: Cells with a single passage. }
        junctions: { type: integer, minimum: 0, description: Cells with three passages or more. }
        solution_length: { type: integer, minimum: 1, description: "With ends, the cells on the shortest path." }
        difficulty: { type: integer, minimum: 0, description: "With ends, the score that `difficulty` ranks by." }
        decisions:
          type: integer
          minimum: 0
          description: With ends and no loops, the wrong turns that are at least 10 cells deep.
        wasted:
          type: number
          minimum: 0
          maximum: 1
          description: Likewise, the share of all cells that a modelled solver enters off the solution.
        spread:
          type: number
          minimum: 0
          maximum: 1
          description: Likewise, the share of the maze's 4 by 4 zones that the solution visits.
    Graph:
      type: object
      description: The maze as nodes and edges, in one form for all shapes.
      required: [cells, centers, passages]
      additionalProperties: false
      properties:
        cells:
          type: array
          description: Every cell's position.
          items: { $ref: "#/components/schemas/Position" }
        centers:
          type: array
          description: Every cell's middle, in the pixels of a picture with the same `cell`, `wall` and `margin`.
          items: { type: array, minItems: 2, maxItems: 2, items: { type: number } }
        passages:
          type: array
          description: The pairs of cells that are joined, as indexes into `cells`.
          items: { type: array, minItems: 2, maxItems: 2, items: { type: integer, minimum: 0 } }
    Position:
      type: array
      description: "A cell, as `[x, y]` from 0 at the top left. On a circle it is `[index, ring]`."
      minItems: 2
      maxItems: 2
      items: { type: integer, minimum: 0 }
      examples: [[2, 1]]
    PositionText:
      type: string
      description: A position in a query, as `x,y`, such as `2,1`.
      pattern: "^[0-9]+,[0-9]+$"
    Range:
      type: string
      description: Two numbers in a query, such as `10-40`. Both must be ones that the parameter takes.
      pattern: "^[0-9]+-[0-9]+$"
    TrueLength:
      type: string
      description: A length on paper, such as `10mm`, `1.5cm` or `0.5in`.
      pattern: "^[0-9]*[.]?[0-9]+(mm|cm|in)$"
    Color:
      type: string
      description: A CSS colour name, `transparent`, or 3, 4, 6 or 8 hex digits, such as `teal` or `1d3557`.
      pattern: "^([A-Za-z]+|#?([0-9A-Fa-f]{3,4}|[0-9A-Fa-f]{6}|[0-9A-Fa-f]{8}))$"
    TiledMap:
      type: object
      description: A map in Tiled's JSON format. These are the keys that most loaders need.
      required: [type, width, height, tilewidth, tileheight, layers, tilesets]
      properties:
        type: { type: string, const: map, description: Marks the file as a map. }
        width: { type: integer, minimum: 3, description: Tiles across. }
        height: { type: integer, minimum: 3, description: Tiles down. }
        tilewidth: { type: integer, description: A tile's width in pixels. }
        tileheight: { type: integer, description: A tile's height in pixels. }
        layers: { type: array, items: { type: object }, description: "The tiles, then the start and the goal, and any rooms." }
        tilesets: { type: array, items: { type: object }, description: "One tile set, drawn from `tiles.png`." }
    Algorithms:
      type: object
      description: What `/algorithms` returns.
      required: [algorithms]
      additionalProperties: false
      properties:
        algorithms:
          type: array
          description: One for each value of `algo`.
          items: { $ref: "#/components/schemas/Algorithm" }
    Algorithm:
      type: object
      description: One way to carve a maze.
      required: [name, description, shapes, masks, endless]
      additionalProperties: false
      properties:
        name: { type: string, description: Its value for `algo`. }
        description: { type: string, description: What its mazes are like. }
        shapes: { type: array, items: { type: string }, description: The values of `shape` that it takes. }
        masks: { type: boolean, description: Whether it takes a `mask`. }
        endless: { type: boolean, description: Whether it takes `from_row`. }
    Description:
      type: object
      description: What `/parameters` returns. Values are text, as you would put them in a URL before encoding it.
      required: [query, unread, set_aside, parameters]
      additionalProperties: false
      properties:
        query:
          type: object
          additionalProperties: { type: string }
          description: |
            The pairs that were read, in their order, with canonical names and values. No default is
            added or taken out, and those that are set aside are here too.
        unread:
          type: array
          items: { $ref: "#/components/schemas/UnreadPair" }
          description: The pairs that are wrong in themselves.
        set_aside:
          type: array
          items: { $ref: "#/components/schemas/Conflict" }
          description: What to leave out of `query` for the rest to go together. None of it could stay.
        parameters:
          type: object
          additionalProperties: { $ref: "#/components/schemas/ParameterDescription" }
          description: Every parameter by its name, as it stands beside that rest.
    UnreadPair:
      type: object
      description: A part of a query that `/maze` would refuse.
      required: [pair, detail]
      additionalProperties: false
      properties:
        pair: { type: string, description: "As it was sent, and still percent-encoded." }
        parameter: { type: string, description: "Its canonical name, or an unknown name if that is fit to show." }
        detail: { type: string, description: "What is wrong, and what would be accepted." }
    Conflict:
      type: object
      description: |
        Two things that do not go together. On a parameter or a value it says what choosing that would
        set aside: either that same parameter, which so cannot be used now, or another one.
      required: [parameter, detail]
      additionalProperties: false
      properties:
        parameter: { type: string, description: The one that has to go. }
        detail: { type: string, description: "Why, and what would work." }
    ParameterDescription:
      type: object
      description: One parameter beside a query.
      required: [aliases, help, kind]
      additionalProperties: false
      properties:
        aliases: { type: array, items: { type: string }, description: Its other names. }
        help: { type: string, description: "What it does, in a sentence." }
        kind:
          type: string
          description: |
            What it takes: `number`, `range`, `length`, `switch`, `choice`, `list`, `position`, `color`,
            `mask`, `paper`, `character` or `text`. Treat one that you do not know as text.
        varies: { type: string, enum: [range, list], description: "What it also takes beside `count`, if it can change over a series." }
        minimum: { type: integer, format: int64, description: The least number. }
        maximum: { type: integer, format: int64, description: The greatest number. }
        max_bytes: { type: integer, description: "The longest text, in UTF-8." }
        default: { type: string, description: What it comes to if it alone is left out of this query. }
        otherwise: { type: string, description: "The same in words, where there is no such value." }
        idle: { type: boolean, const: true, description: "It would change nothing, in this format and beside these values." }
        conflict:
          $ref: "#/components/schemas/Conflict"
          description: Present if there is one whatever value it is given, apart from its usual default.
        values:
          type: array
          items: { $ref: "#/components/schemas/ListedValue" }
          description: Its listed values. A `number`, a `mask` or a `paper` takes others too.
    ListedValue:
      type: object
      description: One of a parameter's listed values.
      required: [value]
      additionalProperties: false
      properties:
        value: { type: string, description: Its canonical spelling. }
        description: { type: string, description: What an algorithm's mazes are like. }
        conflict:
          $ref: "#/components/schemas/Conflict"
          description: Present if this value does not go with the rest.
    Health:
      type: object
      description: What `/healthz` returns.
      required: [status, version]
      additionalProperties: false
      properties:
        status: { type: string, const: ok, description: Always `ok`. }
        version: { type: string, description: The program's version. }
      examples:
        - { status: ok, version: 1.1.0 }
    Problem:
      type: object
      description: An error, in the form of RFC 9457.
      required: [status, title, detail]
      additionalProperties: false
      properties:
        status: { type: integer, description: The HTTP status. }
        title: { type: string, description: That status in words. }
        detail: { type: string, description: "What is wrong, and what would be accepted." }
        parameter: { type: string, description: "The parameter at fault, if there is one." }
        advice: { type: string, description: "Values that fit in place of the query's, such as `w=2048&h=2048`, if `detail` names any. An empty one is the default." }
      examples:
        - status: 400
          title: Bad Request
          detail: A heart needs at least 5 cells each way.
          parameter: mask
