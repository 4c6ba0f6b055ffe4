#include "hit_report.h"

#include "json.h"
#include "nkb/hit.h"
#include "number.h"

nkb_status nkb_report_hit(const nkb_named_profile *profile, const nkb_hit_question *question, bool as_json,
                          nkb_buffer *out) {
    nkb_hit hit = {.victim_z = question->distance,
                   .victim_velocity = {0, NKB_RESTING_VY, 0},
                   .knockback_level = question->knockback_level,
                   .sprinting = question->sprint};
    nkb_hit_result result;
    if (nkb_hit_compute(&profile->compiled, &hit, &result) != NKB_OK) {
        return NKB_INVALID;
    }
    nkb_vector velocity = result.velocity;
    nkb_packet packet = result.packet;
    if (as_json) {
        nkb_json_begin_object(out, NULL);
        nkb_json_text(out, "profile", profile->name);
        nkb_json_numbers(out, "velocity", (double[]){velocity.x, velocity.y, velocity.z}, 3);
        nkb_json_numbers(out, "packet", (double[]){packet.x, packet.y, packet.z}, 3);
        nkb_json_end_object(out);
        nkb_buffer_add(out, "\n");
    } else {
        nkb_buffer_print(out, "velocity  %s, %s, %s blocks a tick\npacket    %d, %d, %d\n",
                         nkb_fixed(velocity.x, 4).text, nkb_fixed(velocity.y, 4).text, nkb_fixed(velocity.z, 4).text,
                         packet.x, packet.y, packet.z);
    }
    return NKB_OK;
}
