#include "files.h"
#include "query.h"
#include "replay.h"

typedef struct job {
    const nkb_profile *profile;
    nkb_buffer *verdict; /* NULL unless verifying */
} job;

static nkb_status filter(void *context, nkb_source source, nkb_sink sink, nkb_buffer *messages) {
    const job *task = context;
    return task->verdict ? nkb_replay_verify(task->profile, source, task->verdict, messages)
                         : nkb_replay(task->profile, source, sink, messages);
}

static nkb_outcome answer(nkb_request *request) {
    const nkb_named_profile *profile = nkb_request_computed_profile(request, nkb_value(request, "profile"));
    if (!profile) {
        return NKB_BAD_INPUT;
    }
    job task = {&profile->compiled, nkb_value(request, "verify") ? &request->out : NULL};
    return cli_filter_file(request->operands[0], filter, &task, &request->messages) ? NKB_DONE : NKB_BAD_INPUT;
}

const nkb_query cli_replay_query = {
    .name = "replay",
    .operands = "HITS.csv",
    .min_operands = 1,
    .max_operands = 1,
    .summary = "Calculate the result_* and packet_* columns for a CSV file of hits.",
    .options = {NKB_PROFILE_OPTION,
                {"verify", NULL, "check the results that are in the file instead of printing new ones"},
                NKB_CONFIG_OPTION},
    .answer = answer,
};
