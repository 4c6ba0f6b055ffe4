/* Velocities, and the packet that carries one to a client. */
#ifndef NKB_VECTOR_H
#define NKB_VECTOR_H

#include <stdint.h>

/* Blocks, or blocks per tick. y points up. */
typedef struct nkb_vector {
    double x, y, z;
} nkb_vector;

/* Each axis is a velocity clamped to NKB_PACKET_LIMIT, times NKB_PACKET_SCALE, truncated. */
typedef struct nkb_packet {
    int16_t x, y, z;
} nkb_packet;

#define NKB_PACKET_LIMIT 3.9
#define NKB_PACKET_SCALE 8000.0

/* 0 for an axis that is NaN, as in the game. */
nkb_packet nkb_packet_of(nkb_vector velocity);

/* The vertical velocity that the game stores for a player who stands still. */
#define NKB_RESTING_VY (-0.08 * (double)0.98F)

#endif
