#include "commands.h"
#include "folder.h"
#include "nkb/import.h"

enum {
    MOST_PEERS = 32
};

static nkb_outcome answer(nkb_request *request) {
    const char *peers[MOST_PEERS] = {0};
    for (size_t i = 0; i + 1 < MOST_PEERS; i++) {
        peers[i] = nkb_peer_id(i);
    }
    int peer = MOST_PEERS - 1;
    if (!nkb_option_choice(request, "from", peers, &peer)) {
        return NKB_WRONG_CALL;
    }
    nkb_pool pool = {0};
    nkb_import_job job = {
        .peer = peers[peer], .prefix = nkb_value(request, "prefix"), .is_for_merging = request->is_from_chat};
    bool is_done = cli_gather_files(request->operands[0], &pool, &job, &request->messages) &&
                   nkb_import(&job, &request->out, &request->messages) == NKB_OK;
    request->messages.failed |= pool.failed;
    nkb_pool_free(&pool);
    return is_done ? NKB_DONE : NKB_BAD_INPUT;
}

const nkb_query cli_import_query = {
    .name = "import",
    .operands = "FILE",
    .fewest_operands = 1,
    .most_operands = 1,
    .summary = "Print another knockback tool's file, or whole folder, as a knockback.yml.",
    .options = {{"from", "PEER", "the tool's name in lower case, where the file does not tell"},
                {"prefix", "TEXT", "to put before the name of each profile and arena"}},
    .answer = answer,
};
