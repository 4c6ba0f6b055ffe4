#include "command.h"

#include <stdio.h>

#include "arguments.h"
#include "files.h"
#include "help.h"
#include "progress.h"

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
        nkb_add_usage(&request->messages, request->query);
    }
    (void)fputs(nkb_buffer_text(&request->messages), stderr);
    if (request->out.failed || request->page.failed || request->refusal.failed || request->messages.failed) {
        (void)fputs("nkb: There is not enough memory.\n", stderr);
        return NKB_BAD_INPUT;
    }
    (void)fputs(nkb_buffer_text(&request->out), stdout);
    return outcome;
}

nkb_outcome cli_run(const nkb_query *query, int argc, char **argv) {
    nkb_request request = {.query = query, .progress = cli_progress()};
    nkb_pool pool = {0};
    nkb_outcome outcome = nkb_read_arguments(&request, &pool, (const char *const *)argv + 1, (size_t)argc - 1);
    if (request.wants_help) {
        nkb_add_help(&request.out, query);
    } else if (outcome == NKB_DONE) {
        outcome = answer(&request);
    }
    outcome = print(&request, outcome);
    nkb_request_free(&request);
    nkb_pool_free(&pool);
    return outcome;
}
