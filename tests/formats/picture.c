#include "picture.h"

const char *const picture_formats[] = {"svg", "png", "pdf"};

Image ask_picture(const char *extension, const char *query, Sizes sizes) {
    query = sized(query, sizes);
    if (strcmp(extension, "pdf") != 0) {
        return ask_image(extension, query);
    }
    Image page = render_page(ask("pdf", query), strstr(query, "&solve") ? 2 : 1, 144);
    page.name = printed("maze.pdf?%s", query);
    return page;
}

/* A page's walls are lined up with a PNG's, which is enlarged so that rounding matters little. */
View ask_view(const char *extension, const char *query, Sizes sizes) {
    Image image = ask_picture(extension, query, sizes);
    if (strcmp(extension, "pdf") != 0) {
        return (View){image, {0, 0}, 1};
    }
    int zoom = 1 + 48 / sizes.cell;
    Image png = ask_picture("png", query,
                            (Sizes){zoom * sizes.cell, zoom * sizes.wall, zoom * sizes.margin});
    Area own = bounds_of(png, whole(png), BLUE, 127);
    Area found = bounds_of(image, whole(image), BLUE, 127);
    double scale = (double)(found.right - found.left) / (own.right - own.left);
    return (View){
        image, {found.left - scale * own.left, found.top - scale * own.top}, scale * zoom};
}

Graph ask_solved_graph(const char *query, Sizes sizes) {
    return ask_graph(printed("%s&solve&wall=%d&margin=%d", query, sizes.wall, sizes.margin),
                     sizes.cell);
}

const Node *node_at_step(const Graph *graph, int step) {
    for (const Node *node = graph->nodes; node < graph->nodes + graph->node_count; node++) {
        if (node->step == step) {
            return node;
        }
    }
    return NULL;
}
