/* The input is a line with a format's name, a prefix and a profile's name, then files between form feeds, each under a
 * line with its path. One file named "values" is typed. What an import prints must load, and merging it into a file
 * must change nothing that was there. */
#include <string.h>

#include "meaning.h"
#include "nkb/import.h"
#include "support.h"

enum {
    MAX_FILES = 4
};

static nkb_import_file take_file(nkb_pool *pool, const uint8_t **data, size_t *size) {
    const char *path = take_words(pool, data, size).at[0];
    const uint8_t *end = memchr(*data, '\f', *size);
    nkb_import_file file = {path, *data, end ? (size_t)(end - *data) : *size};
    *data += file.size + (end != NULL);
    *size -= file.size + (end != NULL);
    return file;
}

/* NULL unless it names a format. */
static const char *format_named(const char *name) {
    size_t index = 0;
    while (nkb_peer_id(index) && strcmp(nkb_peer_id(index), name) != 0) {
        index++;
    }
    return nkb_peer_id(index);
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
    nkb_pool pool = {0};
    nkb_import_file files[MAX_FILES];
    nkb_import_job job = {.files = files, .is_for_merging = size % 2};
    word_list words = take_words(&pool, &data, &size);
    job.peer = format_named(words.at[0]);
    job.prefix = words.at[1];
    job.name = job.prefix ? words.at[2] : NULL;
    do {
        files[job.file_count++] = take_file(&pool, &data, &size);
    } while (size > 0 && job.file_count < MAX_FILES);
    job.folder = job.file_count > 1 ? "folder" : NULL;
    job.is_typed = !job.folder && strcmp(files[0].path, "values") == 0;

    nkb_buffer yaml = {0};
    nkb_buffer messages = {0};
    nkb_status status = nkb_import(&job, &yaml, &messages);
    REQUIRE(status == (yaml.length > 0 ? NKB_OK : NKB_INVALID) && messages.length > 0);
    if (status == NKB_OK) {
        nkb_config *config = load_or_refuse(yaml.data, yaml.length);
        REQUIRE(config);
        nkb_config_free(config);
        try_edit(sample_config(), sample_yml, strlen(sample_yml), &(nkb_edit){NKB_MERGE_FILE, .value = yaml.data});
    }
    nkb_buffer_free(&messages);
    nkb_buffer_free(&yaml);
    nkb_pool_free(&pool);
    return 0;
}
