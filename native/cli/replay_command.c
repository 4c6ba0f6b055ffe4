#include "command.h"
#include "files.h"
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

static cli_exit run(cli_call *call) {
    const nkb_named_profile *profile = cli_profile(call, cli_value(call, "profile"), true);
    if (!profile) {
        return CLI_BAD_INPUT;
    }
    job asked = {&profile->compiled, cli_value(call, "verify") ? &call->out : NULL};
    return cli_filter_file(call->operands[0], filter, &asked, &call->messages) ? CLI_DONE : CLI_BAD_INPUT;
}

const cli_command cli_replay = {
    .name = "replay",
    .operands = "HITS.csv",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Print a file of hits with its result_* and packet_* columns computed.",
    .options = {CLI_PROFILE_OPTION,
                {"verify", NULL, "compare with the file's results instead", false},
                CLI_CONFIG_OPTION},
    .run = run,
};
