/* Whose file it is. */
#ifndef NKB_IMPORT_RECOGNITION_H
#define NKB_IMPORT_RECOGNITION_H

#include "peer.h"

/* Those that can be imported, then the look-alikes, then NULL. */
extern const peer *const nkb_peers[];

/* Sets of peers have a bit for each index. */
typedef unsigned peer_set;

/* The peers that match the file best. */
peer_set nkb_likeliest_peers(const peer_file *file);

/* Whether it is a knockback.yml of ours. The bytes are the file's. */
bool nkb_is_our_own(const peer_file *file, const void *bytes, size_t size);

/* "A's", or "A's or B's". */
void nkb_add_owners(nkb_buffer *out, peer_set peers);

/* If a file that has failed to load is a peer's, puts one error that says so in the place of all the others. */
void nkb_explain_if_foreign(const nkb_entry *document, const void *bytes, size_t size, nkb_problems *problems);

#endif
