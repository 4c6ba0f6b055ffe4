/* How calls report failure, and the rules that hold in every header.
 *
 * To start, load a knockback.yml with config.h or build a profile with profile.h. Then compute a hit with hit.h.
 *
 * Units: distances are in blocks, time is in ticks (20 a second), and velocities are in blocks per tick. y points
 * up. A yaw is in degrees: 0 faces +z (south) and 90 faces -x (west).
 *
 * Pointers: none may be NULL unless its comment says so, and this is not checked. A call keeps no pointer that you
 * give it, and you own nothing that it returns, unless its comment says so. Text is UTF-8 and ends in a zero byte.
 *
 * Threads: the library has no global state that changes. Any call may run on any thread. Threads may share an object
 * as long as none of them writes to it; a call writes only through pointers that are not const.
 *
 * Names: in a constant, MOST means the maximum, and LEAST or FEWEST the minimum.
 *
 * Nothing in the library aborts, prints or exits, and you read and write the files yourself. */
#ifndef NKB_STATUS_H
#define NKB_STATUS_H

typedef enum nkb_status {
    NKB_OK,        /* success; always 0 */
    NKB_INVALID,   /* the input was refused; each function says when */
    NKB_NO_MEMORY, /* an allocation failed; the call has freed what it allocated */
} nkb_status;

#endif
