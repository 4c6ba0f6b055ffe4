#include "nkb/takeover.h"

#include "course.h"
#include "nkb/movement.h"
#include "physics.h"
#include "recognition.h"

NKB_INLINE void note_stages(nkb_stages stages, double resistance, bool is_plain, nkb_takeover *result) {
    result->resistance = stages.first ? resistance : 1;
    result->level = stages.level;
    result->sprinted = stages.sprint;
    result->had_first_stage = stages.first;
    result->is_plain = is_plain;
}

NKB_INLINE nkb_stages all_stages(const nkb_profile *profile, const nkb_server_hit *server) {
    return (nkb_stages){true, nkb_counts_as_sprint(profile, server->sprint) & (server->hit.attack == NKB_PLAYER_MELEE),
                        server->hit.level};
}

/* The modern game steps a player once before it sends a projectile's or a mob's push, and 1.8 does not. That step goes
 * with the algorithm, so that a profile feels the same on either. Any other step is the server's, and is kept. */
static nkb_step step_before_sending(const nkb_profile *profile, const nkb_server_hit *server, const nkb_hit *hit,
                                    const nkb_recognition *found) {
    nkb_step usual = {(hit->victim_airborne ? 1 : NKB_ORDINARY_FLOOR) * NKB_AIR_DRAG};
    bool has_modern_step = hit->attack != NKB_PLAYER_MELEE && !hit->victim_is_mob;
    if (has_modern_step && server->is_modern != (profile->algorithm == NKB_MODERN)) {
        return server->is_modern ? (nkb_step){0} : usual;
    }
    if (server->delivery == NKB_UNSENT || found->step.drag == 0) {
        return (nkb_step){0};
    }
    /* The server stepped them on a footing that the forecast says they have left. */
    return hit->victim_airborne == server->hit.victim_airborne ? found->step : usual;
}

__attribute__((noinline)) static nkb_verdict take_over_with_care(const nkb_profile *profile,
                                                                 const nkb_server_hit *server, nkb_takeover *result) {
    const nkb_hit *hit = &server->hit;
    nkb_stages stages = all_stages(profile, server);
    nkb_recognition found = {.stages = stages};
    bool needs_recognition = server->delivery != NKB_MELEE_WATCHED || hit->resistance > 0;
    if (needs_recognition && !nkb_recognise(server, &found)) {
        if (server->delivery != NKB_MELEE_WATCHED) {
            return NKB_NOT_RECOGNISED;
        }
        found = (nkb_recognition){.stages = stages};
    }
    /* Following the server's own roll keeps `vanilla` exact. */
    bool follows_roll = profile->resistance_rule == NKB_RESIST_AS_GAME && !hit->resistance_scales;
    if (follows_roll && server->delivery == NKB_UNSENT) {
        return NKB_RESISTED;
    }
    stages.first = found.stages.first || !follows_roll;
    bool lacks_second_stage = (hit->level > 0 || server->sprint.on_server) && !nkb_has_second_stage(found.stages);
    if (server->delivery != NKB_MELEE_WATCHED && lacks_second_stage) {
        stages = (nkb_stages){.first = stages.first};
    }
    nkb_hit rolled = nkb_hit_as_forecast(hit, &server->forecast);
    rolled.resistance = follows_roll ? 0 : hit->resistance;
    nkb_course course = nkb_run_course(profile, &rolled, stages);
    nkb_vector sent = course.trimmed;
    nkb_step step = step_before_sending(profile, server, &rolled, &found);
    if (step.drag > 0) {
        sent = nkb_after_physics_step(server, sent, &step);
        sent.x += found.steering.x;
        sent.z += found.steering.z;
    }
    note_stages(stages, rolled.resistance, false, result);
    result->course = course;
    result->sent = sent;
    return nkb_clamp_to_packet(&result->sent) ? NKB_TAKEN : NKB_NOT_FINITE;
}

nkb_verdict nkb_take_over(const nkb_profile *profile, const nkb_server_hit *server, nkb_takeover *result) {
    const nkb_hit *hit = &server->hit;
    if (!nkb_profile_covers(profile, hit->attack, hit->victim_is_mob)) {
        return NKB_NOT_COVERED;
    }
    if (!nkb_hit_is_valid(hit)) {
        return NKB_NOT_FINITE;
    }
    if (server->delivery != NKB_MELEE_WATCHED || !nkb_is_plain_hit(profile, hit) ||
        server->forecast.outlook == NKB_PREDICTED) {
        return take_over_with_care(profile, server, result);
    }
    nkb_stages stages = all_stages(profile, server);
    note_stages(stages, 0, true, result);
    nkb_course course = nkb_plain_course(profile, hit, stages);
    nkb_store(&result->course.after_first, course.after_first);
    nkb_store(&result->sent, course.trimmed);
    return nkb_fits_packet(course.trimmed) ? NKB_TAKEN : take_over_with_care(profile, server, result);
}
