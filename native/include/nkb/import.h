/* Converts another knockback plugin's or fork's configuration, or a plain list of values, into a knockback.yml. You
 * read the files, and this reads their bytes. docs/import.md lists the formats.
 *
 *     nkb_import_file file = {"knockback.yml", bytes, size};
 *     nkb_import_job job = {.files = &file, .file_count = 1};
 *     nkb_buffer yaml = {0}, messages = {0};
 *     if (nkb_import(&job, &yaml, &messages) == NKB_OK) {
 *         fputs(nkb_buffer_text(&yaml), stdout);
 *     }
 *     nkb_buffer_free(&yaml);
 *     nkb_buffer_free(&messages);
 *
 * A "peer" is a source format: the program that the files were written for. */
#ifndef NKB_IMPORT_H
#define NKB_IMPORT_H

#include "nkb/config.h"

/* One file's contents. The limits in config.h apply to all of a job's files together. */
typedef struct nkb_import_file {
    const char *path; /* for messages, and never opened; its last part may become a profile's name */
    const void *bytes;
    size_t size; /* in bytes */
} nkb_import_file;

/* Start from {0}. Only the first two members are needed. A new name has 256 bytes at most. */
typedef struct nkb_import_job {
    const nkb_import_file *files;
    size_t file_count;
    const char *folder;  /* the folder that the files are from, where some may be unrelated; NULL for one file */
    const char *peer;    /* the format, from nkb_peer_id; NULL detects it */
    const char *prefix;  /* put before the name of each profile and arena; may be NULL */
    bool is_for_merging; /* for NKB_MERGE_FILE: do not guess a default profile if the files name none */
    bool is_typed;       /* the one file is a list of values that was typed as a command's arguments */
    const char *name;    /* a name for the profile, which must then be the only one; NULL keeps the files' names */
} nkb_import_job;

/* The formats' ids, as static text: each program's name in lower case, then "list". NULL for an index past the end. */
const char *nkb_peer_id(size_t index);

/* Writes the new file into `yaml`, which must start empty. On NKB_OK it appends lines to `messages` that say what
 * was read, and warn of each setting that was not imported. On NKB_INVALID and NKB_NO_MEMORY, `yaml` stays empty
 * and `messages` gets the reason. Free both buffers in every case. */
nkb_status nkb_import(const nkb_import_job *job, nkb_buffer *yaml, nkb_buffer *messages);

#endif
