#include "files.h"
#include "query.h"
#include "replay.h"

typedef struct job {
    const nkb_profile *profile;
    nkb_buffer *verdict; /* NULL unless verifying */
} job;

static nkb_status filter(void *context, nkb_source source, nkb_sink sink, nkb_buffer *messages) {
    const job *asked = context;
    return asked->verdict ? nkb_replay_verify(asked->profile, source, asked->verdict, messages)
                          : nkb_replay(asked->profile, source, sink, messages);
}

static nkb_outcome answer(nkb_request *request) {
    const nkb_named_profile *profile = nkb_request_formula(request, nkb_value(request, "profile"));
    if (!profile) {
        return NKB_BAD_INPUT;
    }
    job asked = {&profile->compiled, nkb_value(request, "verify") ? &request->out : NULL};
    return cli_filter_file(request->operands[0], filter, &asked, &request->messages) ? NKB_DONE : NKB_BAD_INPUT;
}

const nkb_query cli_replay_query = {
    .name = "replay",
    .operands = "HITS.csv",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Calculate the result_* and packet_* columns for a CSV file of hits.",
    .options = {NKB_PROFILE_OPTION,
                {"verify", NULL, "check the results that are in the file instead of printing new ones"},
                NKB_CONFIG_OPTION},
    .answer = answer,
};
