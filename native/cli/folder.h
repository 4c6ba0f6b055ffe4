#ifndef CLI_FOLDER_H
#define CLI_FOLDER_H

#include "nkb/import.h"
#include "pool.h"

/* Gives the job a file, or the YAML files of a folder and of the folder `knockback` in it, in order of name. They live
 * in the pool. False after appending why, or when the pool has failed. */
bool cli_gather_files(const char *path, nkb_pool *pool, nkb_import_job *job, nkb_buffer *messages);

#endif
