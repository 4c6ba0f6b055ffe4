/* How calls report failure. Nothing in the library aborts, prints or exits. */
#ifndef NKB_STATUS_H
#define NKB_STATUS_H

typedef enum nkb_status {
    NKB_OK,
    NKB_INVALID,
    NKB_NO_MEMORY,
} nkb_status;

#endif
