#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "names.h"
#include "nkb/import.h"
#include "program.h"
#include "quote.h"
#include "system.h"

static const char *path_in(nkb_pool *pool, const char *folder, const char *name) {
    return nkb_pool_print(pool, "%s%s%s", folder, strchr("/\\", folder[strlen(folder) - 1]) ? "" : "/", name);
}

/* Appends the path of each, with its terminator. False if it is no folder. */
static bool add_yaml_paths(nkb_pool *pool, const char *folder, nkb_buffer *paths, size_t *count) {
    nkb_buffer names = {0};
    bool is_folder = cli_list_folder(folder, &names);

    for (size_t at = 0; at < names.length && !names.failed; at += strlen(names.data + at) + 1) {
        const char *name = names.data + at;
        if (name[0] != '.' && (nkb_pattern_matches("*.yml", name) || nkb_pattern_matches("*.yaml", name))) {
            nkb_buffer_add(paths, path_in(pool, folder, name));
            nkb_buffer_append(paths, "", 1);
            ++*count;
        }
    }
    paths->failed |= names.failed;
    nkb_buffer_free(&names);
    return is_folder;
}

static int compare_paths(const void *left, const void *right) {
    return strcmp(((const nkb_import_file *)left)->path, ((const nkb_import_file *)right)->path);
}

/* Stops once there is enough for the import to refuse them for their size. */
static bool read_files(nkb_import_file *files, nkb_pool *pool, nkb_import_job *job, size_t count,
                       nkb_buffer *messages) {
    bool is_whole = true;
    for (size_t total = 0; is_whole && job->file_count < count && total <= NKB_MOST_FILE_BYTES;) {
        nkb_import_file *file = &files[job->file_count++];
        nkb_buffer bytes = {0};
        is_whole = cli_read_file(file->path, &bytes, messages);
        *file = (nkb_import_file){cli_name_of(file->path), nkb_pool_copy(pool, nkb_buffer_text(&bytes), bytes.length),
                                  bytes.length};
        total += bytes.length;
        is_whole &= !pool->failed;
        nkb_buffer_free(&bytes);
    }
    return is_whole;
}

/* Gives the job a file, or the YAML files of a folder and of the folder `knockback` in it, in order of name. They live
 * in the pool. False after appending why, or when the pool has failed. */
static bool gather_files(const char *path, nkb_pool *pool, nkb_import_job *job, nkb_buffer *messages) {
    nkb_buffer paths = {0};
    size_t count = 0;
    job->folder = add_yaml_paths(pool, path, &paths, &count) ? path : NULL;
    if (job->folder) {
        (void)add_yaml_paths(pool, path_in(pool, path, "knockback"), &paths, &count);
    } else {
        nkb_buffer_add(&paths, path);
        count = 1;
    }
    const char *next = nkb_pool_keep(pool, &paths);
    nkb_import_file *files = nkb_pool_take(pool, count, sizeof *files);
    if (!files || pool->failed) {
        return false;
    }
    for (size_t i = 0; i < count; i++, next += strlen(next) + 1) {
        files[i].path = next;
    }
    qsort(files, count, sizeof *files, compare_paths);
    job->files = files;
    return read_files(files, pool, job, count, messages);
}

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
    const char *values = nkb_pool_keep(&request->pool, &text);
    job.files = &(nkb_import_file){"values", values, strlen(values)};
    job.file_count = 1;
    return !request->pool.failed && nkb_import(&job, &request->out, &request->messages) == NKB_OK;
}

static bool import_path(nkb_request *request, nkb_import_job job) {
    return gather_files(request->operands[0], &request->pool, &job, &request->messages) &&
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
