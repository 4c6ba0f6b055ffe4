#include "command.h"

#include <getopt.h>
#include <stdio.h>

#include "columns.h"
#include "files.h"
#include "names.h"
#include "progress.h"

enum {
    FIRST_OPTION_CODE = 256
};

static void add_option(nkb_buffer *out, const nkb_option *option) {
    nkb_buffer_print(out, "--%s%s%s", option->name, option->value ? " " : "", option->value ? option->value : "");
}

static void add_usage(nkb_buffer *out, const nkb_query *query) {
    nkb_buffer_print(out, "Usage: nkb %s", query->name);
    for (size_t i = 0; i < nkb_option_count(query); i++) {
        if (query->options[i].is_required) {
            nkb_buffer_add(out, " ");
            add_option(out, &query->options[i]);
        }
    }
    nkb_buffer_print(out, " [options]%s%s\n", *query->operands ? " " : "", query->operands);
}

static void add_help(nkb_buffer *out, const nkb_query *query) {
    add_usage(out, query);
    nkb_buffer_print(out, "%s\n\n", query->summary);
    nkb_buffer rows = {0};
    for (size_t i = 0; i < nkb_option_count(query); i++) {
        nkb_buffer_add(&rows, "  ");
        add_option(&rows, &query->options[i]);
        nkb_buffer_print(&rows, "\t%s\n", query->options[i].help);
    }
    nkb_buffer_add(&rows, "  --help\tprint this text\n");
    nkb_add_columns(out, &rows);
}

static nkb_outcome refuse_option(nkb_request *request, const char *argument) {
    if (optopt >= FIRST_OPTION_CODE) {
        return nkb_request_set(request, &request->query->options[optopt - FIRST_OPTION_CODE], NULL);
    }
    const char letter[] = {'-', (char)optopt, '\0'};
    nkb_nearest nearest = {.typed = optopt ? letter : argument};
    for (size_t i = 0; i < nkb_option_count(request->query); i++) {
        nkb_nearest_offer(&nearest, request->query->options[i].name);
    }
    return nkb_wrong_call(request, "unknown option %s; try --%s", nkb_quote(nearest.typed).text,
                          nearest.name ? nearest.name : "help");
}

static nkb_outcome parse_options(nkb_request *request, int argc, char **argv, bool *wants_help) {
    const nkb_option *options = request->query->options;
    struct option known[NKB_MAX_OPTIONS + 2] = {{"help", no_argument, NULL, 'h'}};
    for (size_t i = 0; i < nkb_option_count(request->query); i++) {
        known[i + 1] = (struct option){options[i].name, options[i].value ? required_argument : optional_argument, NULL,
                                       FIRST_OPTION_CODE + (int)i};
    }
    opterr = 0;
    for (int code = 0; (code = getopt_long(argc, argv, "h", known, NULL)) != -1;) {
        if (code == 'h') {
            *wants_help = true;
            return NKB_DONE;
        }
        if (code < FIRST_OPTION_CODE) {
            return refuse_option(request, argv[optind - 1]);
        }
        if (nkb_request_set(request, &options[code - FIRST_OPTION_CODE], optarg) != NKB_DONE) {
            return NKB_WRONG_CALL;
        }
    }
    request->operands = (const char *const *)argv + optind;
    request->operand_count = (size_t)(argc - optind);
    return NKB_DONE;
}

static nkb_outcome answer(nkb_request *request) {
    nkb_config *config = cli_load_config(nkb_value(request, "config"), &request->messages);
    request->config = config;
    nkb_outcome outcome = config ? nkb_request_answer(request) : NKB_BAD_INPUT;
    nkb_config_free(config);
    const char *page = nkb_value(request, "html");
    if (outcome == NKB_DONE && page && !request->page.failed &&
        !cli_write_file(page, &request->page, &request->messages)) {
        nkb_buffer_clear(&request->out);
        return NKB_BAD_INPUT;
    }
    return outcome;
}

static nkb_outcome print(nkb_request *request, nkb_outcome outcome) {
    if (request->refusal.length > 0) {
        nkb_buffer_print(&request->messages, "nkb %s: %s\n", request->query->name, request->refusal.data);
    }
    if (outcome == NKB_WRONG_CALL) {
        add_usage(&request->messages, request->query);
    }
    (void)fputs(nkb_buffer_text(&request->messages), stderr);
    if (request->out.failed || request->page.failed || request->refusal.failed || request->messages.failed) {
        (void)fputs("nkb: out of memory\n", stderr);
        return NKB_BAD_INPUT;
    }
    (void)fputs(nkb_buffer_text(&request->out), stdout);
    return outcome;
}

nkb_outcome cli_run(const nkb_query *query, int argc, char **argv) {
    nkb_request request = {.query = query, .progress = cli_progress()};
    bool wants_help = false;
    nkb_outcome outcome = parse_options(&request, argc, argv, &wants_help);
    if (wants_help) {
        add_help(&request.out, query);
    } else if (outcome == NKB_DONE) {
        outcome = answer(&request);
    }
    outcome = print(&request, outcome);
    nkb_request_free(&request);
    return outcome;
}
