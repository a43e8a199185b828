#include "cli/generate_options.h"

#include "api/rules/needs.h"
#include "base/error.h"
#include "cli/masks/mask_file.h"
#include "query/parameters.h"
#include "query/values/words.h"

#include <assert.h>
#include <getopt.h>
#include <stdio.h>

enum {
    MAX_SPELLINGS = 4 * PARAMETERS_IN_ALL,
    MAX_NAME_BYTES = 32,
    /* What getopt_long() returns, past the letters. A parameter adds its index in the table. */
    OPTION_HELP = 256,
    OPTION_PARAMETER
};

/* ---- Reading ---- */

typedef struct {
    struct option options[MAX_SPELLINGS + 1];
    char names[MAX_SPELLINGS][MAX_NAME_BYTES];
    size_t count;
} Spellings;

/* Takes the first word of `names`, with `joiner` for each underscore. */
static void add_spelling(Spellings *all, const char *names, char joiner, int argument, int code) {
    size_t length = strcspn(names, " ");
    assert(all->count < MAX_SPELLINGS && length < MAX_NAME_BYTES);
    char *name = memcpy(all->names[all->count], names, length);
    for (size_t i = 0; i < length; i++) {
        if (name[i] == '_') {
            name[i] = joiner;
        }
    }
    all->options[all->count++] = (struct option){name, argument, NULL, code};
}

static void add_names(Spellings *all, const char *names, int argument, int code) {
    for (const char *name = names; name; name = next_word(name)) {
        add_spelling(all, name, '-', argument, code);
        if (name[strcspn(name, "_ ")] == '_') {
            add_spelling(all, name, '_', argument, code);
        }
    }
}

static void list_spellings(Spellings *all) {
    add_names(all, "help", no_argument, OPTION_HELP);
    add_names(all, "output", required_argument, 'o');
    for (unsigned index = 0; parameter_at(index); index++) {
        const Parameter *parameter = parameter_at(index);
        int argument = parameter_is_switch(parameter) ? optional_argument : required_argument;
        add_names(all, parameter->name, argument, OPTION_PARAMETER + (int)index);
        add_names(all, parameter->aliases, argument, OPTION_PARAMETER + (int)index);
    }
}

/* getopt_long() wants an optional value after '='. With no operands, `--solve false` is clear too.
 */
static char *option_value(int argc, char **argv) {
    if (optarg) {
        return optarg;
    }
    return optind < argc && argv[optind][0] != '-' ? argv[optind++] : NULL;
}

static bool refuse_option(char *argument, maze_error *error) {
    argument[strcspn(argument, "=")] = '\0';
    const char *name = argument + strspn(argument, "-");
    if (parameter_named(name)) {
        return refuse(error, NULL, "Write %.40s as --%s.", argument, parameter_named(name)->name);
    }
    return refuse_name(name, error);
}

static const Parameter *parameter_with_code(int code) {
    if (code >= OPTION_PARAMETER) {
        return parameter_at((unsigned)(code - OPTION_PARAMETER));
    }
    return parameter_named(code == 'w' ? "w" : "h");
}

static bool set_parameter(GenerateOptions *options, Query *query, const Parameter *parameter,
                          char *value, maze_error *error) {
    if (parameter_id(parameter) != PARAMETER_MASK || !names_mask_file(value)) {
        return query_set(query, parameter, value, error);
    }
    if (query->given[PARAMETER_MASK]) {
        return refuse(error, "mask", "mask is given twice. Give it once.");
    }
    return mask_file_read(value, &options->mask, error) &&
           query_set(query, parameter, options->mask.data, error);
}

bool generate_options_read(GenerateOptions *options, Query *query, int argc, char **argv,
                           maze_error *error) {
    Spellings spellings = {0};
    list_spellings(&spellings);
    *options = (GenerateOptions){0};
    while (optind < argc) {
        char *argument = argv[optind];
        int code = getopt_long(argc, argv, "+:o:w:h:", spellings.options, NULL);
        if (code == OPTION_HELP || (code == ':' && optopt == 'h')) {
            options->wants_help = true;
            return true;
        }
        switch (code) {
        case -1:
            return optind == argc ||
                   refuse(error, NULL, "'%.40s' is not an option. Options look like --width 30.",
                          argv[optind]);
        case '?':
            return refuse_option(argument, error);
        case ':':
            return refuse(error, NULL, "%s needs a value.", argument);
        case 'o':
            if (!optarg[0]) {
                return refuse(error, NULL, "The output file's name is empty.");
            }
            options->output = optarg;
            break;
        default:
            if (!set_parameter(options, query, parameter_with_code(code), option_value(argc, argv),
                               error)) {
                return false;
            }
        }
    }
    return true;
}

/* ---- Help ---- */

static void print_paragraph(const char *text) {
    const int indent = 6;
    const int width = 80;
    int column = 0;
    for (const char *word = text; word; word = next_word(word)) {
        int length = (int)strcspn(word, " ");
        if (column + 1 + length > width) {
            putchar('\n');
            column = 0;
        }
        column += printf("%*s%.*s", column == 0 ? indent : 1, "", length, word);
    }
    putchar('\n');
}

static void print_names(const char *names, const char *lead) {
    for (const char *name = names; name; name = next_word(name)) {
        printf("%s--", name == names ? lead : ", ");
        for (const char *letter = name; *letter && *letter != ' '; letter++) {
            putchar(*letter == '_' ? '-' : *letter);
        }
    }
}

static void print_needs(const Parameter *parameter) {
    Need needs[NEEDS_IN_ALL];
    find_needs(parameter, needs);
    for (const Need *need = needs; need < needs + NEEDS_IN_ALL; need++) {
        Buffer line = {0};
        buffer_printf(&line, "Only for --%s ", need->parameter->name);
        need_write(need, &line);
        buffer_text(&line, ".");
        if (!need->is_all && buffer_string(&line)) {
            print_paragraph(line.data);
        }
        buffer_release(&line);
    }
}

static void print_parameter(const Parameter *parameter) {
    bool is_switch = parameter_is_switch(parameter) && !parameter->is_switch_too;
    print_names(parameter->name, "  ");
    print_names(parameter->aliases, ", ");
    puts(is_switch ? " [true|false]" : parameter->is_switch_too ? " [VALUE]" : " VALUE");
    print_paragraph(parameter->help);
    maze_error facts = {0};
    if (!is_switch) {
        error_append(&facts, "Takes ");
        parameter_describe(parameter, &facts);
        error_append(&facts, ". ");
    }
    Buffer value = {0};
    parameter_write_default(parameter, &value);
    error_append(&facts, "Default: %s.", buffer_string(&value) ? value.data : "");
    buffer_release(&value);
    print_paragraph(facts.message);
    print_needs(parameter);
}

static void print_parameters(const char *heading, bool names_maze) {
    printf("\n%s\n", heading);
    for (unsigned index = 0; parameter_at(index); index++) {
        if ((parameter_at(index)->formats == 0) == names_maze) {
            print_parameter(parameter_at(index));
        }
    }
}

void generate_options_print_help(void) {
    puts("Usage: mazed generate [OPTION]...\n"
         "\n"
         "Writes a maze: the bytes that the service returns for the same parameters.\n"
         "\n"
         "  mazed generate --size 12 --solve\n"
         "  mazed generate --algo wilson --shape hex --seed 42 -o maze.svg\n"
         "  mazed generate --text Emma -o emma.pdf\n"
         "  mazed generate --count 24 --per-page 4 --solve -o book.pdf\n"
         "  mazed generate --count 10000 --split train --unique --solve -o train.npy\n"
         "\n"
         "  -o, --output FILE\n"
         "      Write to FILE, whose extension gives the format unless --format does.\n"
         "      With neither, a terminal gets Unicode text and anything else JSON.\n"
         "  -w VALUE, -h VALUE\n"
         "      Short for --width and --height.\n"
         "  --mask FILE\n"
         "      Take the outline from a PNG, or from lines of 1 and 0 or of . and X.\n"
         "  --help\n"
         "      Show this text.");
    print_parameters("Which maze:", true);
    print_parameters("How it looks:", false);
    puts("\nThe exit code is 0 on success, 2 for a wrong request and 1 for other failures.");
}
