#include "program.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>
#include <unistd.h>

#include "columns.h"
#include "files.h"
#include "nearest.h"
#include "query.h"
#include "quote.h"
#include "system.h"

static void add_option(nkb_buffer *out, const char *before, const nkb_option *option) {
    nkb_buffer_print(out, "%s%s%s%s", before, option->name, option->value ? " " : "",
                     option->value ? option->value : "");
}

static void add_usage(nkb_buffer *out, const nkb_query *query) {
    nkb_buffer_print(out, "Usage: nkb %s", query->name);
    for (size_t i = 0; i < nkb_option_count(query); i++) {
        if (query->options[i].is_required) {
            add_option(out, " --", &query->options[i]);
        }
    }
    nkb_buffer_print(out, " [options]%s%s\n", query->operands ? " " : "", query->operands ? query->operands : "");
}

static void add_help(nkb_buffer *out, const nkb_query *query) {
    add_usage(out, query);
    nkb_buffer_print(out, "%s\n\n", query->summary);
    nkb_buffer rows = {0};
    for (size_t i = 0; i < nkb_option_count(query); i++) {
        add_option(&rows, "  --", &query->options[i]);
        nkb_buffer_print(&rows, "\t%s\n", query->options[i].help);
    }
    nkb_buffer_add(&rows, "  --help\tshow this help\n");
    nkb_add_columns(out, &rows);
}

enum {
    /* What a shell reports of a program that SIGPIPE has ended. A JVM survives that signal. */
    CLOSED_PIPE_STATUS = 141
};

static void show_progress(size_t done, size_t total) {
    if (done < total) {
        (void)fprintf(stderr, "\rWorking: %zu%%", 100 * done / total);
    } else {
        (void)fputs("\r             \r", stderr);
    }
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
    if (outcome == NKB_USAGE_ERROR) {
        add_usage(&request->messages, request->query);
    }
    (void)fputs(nkb_buffer_text(&request->messages), stderr);
    if (request->out.failed || request->page.failed || request->refusal.failed || request->messages.failed) {
        (void)fputs("nkb: There is not enough memory.\n", stderr);
        return NKB_BAD_INPUT;
    }
    (void)fputs(nkb_buffer_text(&request->out), stdout);
    return outcome;
}

/* Reads the arguments after the subcommand's name, answers the query and prints what it made. */
static nkb_outcome run(const nkb_query *query, int argc, char **argv) {
    nkb_request request = {.query = query, .progress = isatty(STDERR_FILENO) ? show_progress : NULL};
    nkb_outcome outcome = nkb_read_arguments(&request, (const char *const *)argv + 1, (size_t)argc - 1);
    if (request.wants_help) {
        add_help(&request.out, query);
    } else if (outcome == NKB_DONE) {
        outcome = answer(&request);
    }
    outcome = print(&request, outcome);
    nkb_request_free(&request);
    return outcome;
}

static void print_overview(FILE *stream) {
    (void)fputs("Usage: nkb COMMAND [options]\nChecks a knockback.yml and shows what its profiles do.\n\n", stream);
    for (const nkb_query *const *command = cli_commands; *command; command++) {
        (void)fprintf(stream, "  %-10s%s\n", (*command)->name, (*command)->summary);
    }
    (void)fputs("\nType 'nkb COMMAND --help' to see a command's options.\nExit status: 0 success, 1 bad input or "
                "results that do not match, 2 a mistake in the command.\n",
                stream);
}

static nkb_outcome dispatch(int argc, char **argv) {
    if (argc < 2) {
        print_overview(stderr);
        return NKB_USAGE_ERROR;
    }
    const char *name = argv[1];
    if (strcmp(name, "--help") == 0 || strcmp(name, "-h") == 0 || strcmp(name, "help") == 0) {
        print_overview(stdout);
        return NKB_DONE;
    }
    if (strcmp(name, "--version") == 0) {
        (void)puts("nkb " NKB_VERSION);
        return NKB_DONE;
    }
    nkb_nearest nearest = {.typed = name};
    for (const nkb_query *const *command = cli_commands; *command; command++) {
        if (strcmp(name, (*command)->name) == 0) {
            return run(*command, argc - 1, argv + 1);
        }
        nkb_nearest_offer(&nearest, (*command)->name);
    }
    (void)fprintf(stderr, "nkb: Unknown command %s. Try 'nkb %s'.\n", nkb_quote(name).text,
                  nearest.name ? nearest.name : "--help");
    return NKB_USAGE_ERROR;
}

static int finish_output(nkb_outcome outcome) {
    if (fflush(stdout) == 0 && !ferror(stdout)) {
        return (int)outcome;
    }
    if (errno == EPIPE) {
        return CLOSED_PIPE_STATUS;
    }
    perror("nkb: Cannot write the result");
    return NKB_BAD_INPUT;
}

int cli_main(int argc, char **argv) {
    cli_system_enter();
    int status = finish_output(dispatch(argc, argv));
    (void)fflush(stderr);
    cli_system_leave();
    return status;
}
