#include "commands.h"
#include "folder.h"
#include "nkb/import.h"
#include "pattern.h"
#include "quote.h"

enum {
    MAX_FORMATS = 32
};

static bool is_file_name(const char *word) {
    return nkb_pattern_matches("*.y*ml", word) || nkb_pattern_matches("*.txt", word) ||
           nkb_pattern_matches("*.json", word);
}

static bool import_words(nkb_request *request, nkb_import_job job) {
    nkb_buffer text = {0};
    nkb_buffer_add(&text, nkb_value(request, "values") ? nkb_value(request, "values") : "");
    for (size_t i = 0; i < request->operand_count; i++) {
        nkb_buffer_print(&text, "%s%s", text.length > 0 ? " " : "", request->operands[i]);
    }
    const nkb_import_file file = {"values", nkb_buffer_text(&text), text.length};
    job.files = &file;
    job.file_count = 1;
    bool is_done = !text.failed && nkb_import(&job, &request->out, &request->messages) == NKB_OK;
    request->messages.failed |= text.failed;
    nkb_buffer_free(&text);
    return is_done;
}

static bool import_path(nkb_request *request, nkb_import_job job) {
    return cli_gather_files(request->operands[0], &request->pool, &job, &request->messages) &&
           nkb_import(&job, &request->out, &request->messages) == NKB_OK;
}

static nkb_outcome answer(nkb_request *request) {
    const char *formats[MAX_FORMATS] = {0};
    for (size_t i = 0; i + 1 < MAX_FORMATS; i++) {
        formats[i] = nkb_peer_id(i);
    }
    int format = MAX_FORMATS - 1;
    if (!nkb_option_choice(request, "from", formats, &format)) {
        return NKB_USAGE_ERROR;
    }
    nkb_import_job job = {.peer = formats[format],
                          .prefix = nkb_value(request, "prefix"),
                          .is_for_merging = request->is_from_chat,
                          .name = nkb_value(request, "name")};
    if (request->operand_count == 0 && !nkb_value(request, "values")) {
        return nkb_usage_error(request, "FILE is missing.");
    }
    if (request->operand_count > 1 && (request->is_from_chat || is_file_name(request->operands[0]))) {
        return nkb_usage_error(request, "%s is not an option. Import one file at a time.",
                               nkb_quote(request->operands[1]).text);
    }
    job.is_typed = nkb_value(request, "values") || request->operand_count > 1;
    bool is_done = job.is_typed ? import_words(request, job) : import_path(request, job);
    return is_done ? NKB_DONE : NKB_BAD_INPUT;
}

const nkb_query cli_import_query = {
    .name = "import",
    .operands = "FILE | KEY VALUE...",
    .max_operands = SIZE_MAX,
    .summary = "Convert another tool's settings, or a list of values, to a knockback.yml.",
    .options = {{"from", "TOOL", "the tool's name in lower case, or 'list' (only if it is not detected)"},
                {"name", "NAME", "the name of the new profile, if there is only one"},
                {"prefix", "TEXT", "text to put before the name of each new profile and arena"},
                {"values", "TEXT", "a list of values to import instead of a file"}},
    .answer = answer,
};
