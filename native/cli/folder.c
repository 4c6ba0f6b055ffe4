#include "folder.h"

#include <stdlib.h>
#include <string.h>

#include "files.h"
#include "pattern.h"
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

bool cli_gather_files(const char *path, nkb_pool *pool, nkb_import_job *job, nkb_buffer *messages) {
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
    if (!next || !files || pool->failed) {
        return false;
    }
    for (size_t i = 0; i < count; i++, next += strlen(next) + 1) {
        files[i].path = next;
    }
    qsort(files, count, sizeof *files, compare_paths);
    job->files = files;
    return read_files(files, pool, job, count, messages);
}
