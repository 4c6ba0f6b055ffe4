/* A victim's flight path, for the plugin to draw and to play. It is written only for a request from chat, as
 * lines of words that bridge/Arc.java reads:
 *   push TICK OUT UP                      a velocity packet, in blocks a tick
 *   at DISTANCE HEIGHT                    the position after a tick, in blocks
 *   arc SLIDE HEIGHT TICKS TURN PROFILE   ends one arc; TURN is the degrees by which the push is not straight */
#ifndef NKB_DRAWN_ARCS_H
#define NKB_DRAWN_ARCS_H

#include "nkb/slide.h"
#include "query.h"

/* The hit, `hits` times over. `packet` is the first one's, and `slide` is the result of them all. */
void nkb_add_arc(nkb_request *request, const nkb_named_profile *profile, const nkb_hit *hit, int32_t hits,
                 const nkb_victim *victim, nkb_packet packet, const nkb_slide *slide);

/* A normal hit's, then a sprint hit's. */
void nkb_add_usual_arcs(nkb_request *request, const nkb_named_profile *profile, const nkb_victim *victim);

#endif
