/* Velocities, and the packet that carries one to a client.
 *
 *     nkb_packet packet = nkb_packet_of((nkb_vector){0, 0.25, 0.5}); // {0, 2000, 4000}
 */
#ifndef NKB_VECTOR_H
#define NKB_VECTOR_H

#include <stdint.h>

/* A position in blocks, or a velocity in blocks per tick. y points up. */
typedef struct nkb_vector {
    double x, y, z;
} nkb_vector;

/* The numbers of an entity velocity packet, from -31200 to 31200. One "packet unit" is 1/8000 block per tick. */
typedef struct nkb_packet {
    int16_t x, y, z;
} nkb_packet;

/* The fastest that a packet can say on each axis, in blocks per tick. */
#define NKB_PACKET_LIMIT 3.9
/* Packet units in one block per tick. */
#define NKB_PACKET_SCALE 8000.0

/* Clamps each axis to NKB_PACKET_LIMIT, scales it, and rounds toward zero. NaN gives 0, as in the game. */
nkb_packet nkb_packet_of(nkb_vector velocity);

/* The vertical velocity of a player who stands still, about -0.0784: the game applies gravity on the ground too. */
#define NKB_RESTING_VY (-0.08 * (double)0.98F)

#endif
