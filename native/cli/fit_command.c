#include "commands.h"
#include "files.h"
#include "fit.h"
#include "proposal.h"

static nkb_status fit(void *fitted, nkb_source source, nkb_sink unused, nkb_buffer *messages) {
    (void)unused;
    nkb_buffer findings = {0};
    nkb_status status = nkb_fit(source, fitted, &findings, messages);
    nkb_buffer_add(messages, status == NKB_OK ? nkb_buffer_text(&findings) : "");
    messages->failed |= findings.failed;
    nkb_buffer_free(&findings);
    return status;
}

static nkb_outcome answer(nkb_request *request) {
    nkb_settings fitted;
    return cli_filter_file(request->operands[0], fit, &fitted, &request->messages)
               ? nkb_propose(request, "fitted", "Fitted to recorded hits", &fitted, NULL)
               : NKB_BAD_INPUT;
}

const nkb_query cli_fit_query = {
    .name = "fit",
    .operands = "HITS.csv",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Find the profile that matches recorded hits, and print it as a knockback.yml.",
    .options = {NKB_NAME_OPTION("fitted")},
    .answer = answer,
};
