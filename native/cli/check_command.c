#include "config_report.h"
#include "files.h"
#include "query.h"

static nkb_outcome answer(nkb_request *request) {
    nkb_config *config = cli_load_config(request->operands[0], &request->messages);
    if (!config) {
        return NKB_BAD_INPUT;
    }
    nkb_buffer_print(&request->out, "%s is valid: ", nkb_config_file_name(config));
    nkb_report_summary(config, &request->out);
    nkb_config_free(config);
    return NKB_DONE;
}

const nkb_query cli_check_query = {
    .name = "check",
    .operands = "FILE",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Check a knockback.yml for errors.",
    .answer = answer,
};
