#include "importing.h"

#include <string.h>

imported import_files(nkb_import_job job, const char *const *files) {
    nkb_import_file given[8];
    for (; files[0]; files += 2) {
        given[job.file_count++] = (nkb_import_file){files[0], files[1], strlen(files[1])};
    }
    job.files = given;
    job.folder = job.file_count > 1 ? "folder" : NULL;
    nkb_buffer *yaml = test_buffer();
    nkb_buffer *messages = test_buffer();
    nkb_status status = nkb_import(&job, yaml, messages);
    ck_assert_int_eq(yaml->length > 0, status == NKB_OK);
    return (imported){nkb_buffer_text(yaml), nkb_buffer_text(messages),
                      status == NKB_OK ? load_valid(yaml->data) : NULL};
}
