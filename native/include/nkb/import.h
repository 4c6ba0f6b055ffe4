/* Turns another knockback tool's configuration, or a list of values, into a knockback.yml. See docs/import.md. */
#ifndef NKB_IMPORT_H
#define NKB_IMPORT_H

#include "nkb/config.h"

/* Together, the files are held to the limits of one knockback.yml. */
typedef struct nkb_import_file {
    const char *path; /* for messages; its last part may name a profile */
    const void *bytes;
    size_t size;
} nkb_import_file;

typedef struct nkb_import_job {
    const nkb_import_file *files;
    size_t file_count;
    const char *folder;  /* that the files are from, among which some may be other programs'; NULL for one file */
    const char *peer;    /* one of nkb_peer_id's, or NULL to recognise it */
    const char *prefix;  /* for the names of the profiles and arenas, or NULL */
    bool is_for_merging; /* then a default profile that the files do not name is not guessed */
    bool is_typed;       /* the one file is a list of values that was typed as a command's words */
    const char *name;    /* for the profile, which must then be the only one; NULL keeps the files' names */
} nkb_import_job;

/* The tools' names in lower case, then "list", and NULL past the last. */
const char *nkb_peer_id(size_t index);

/* Appends whole lines to `messages`: the reason for a refusal, or what was read and a warning for each setting that
 * was not carried over. `yaml` must start empty, and stays so unless the result is NKB_OK. */
nkb_status nkb_import(const nkb_import_job *job, nkb_buffer *yaml, nkb_buffer *messages);

#endif
