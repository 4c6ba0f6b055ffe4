#include "hit_record.h"

#include <math.h>

#include "hit_columns.h"
#include "number.h"

/* Appends the vector, and then `end`. */
static void add_vector(nkb_buffer *out, nkb_vector vector, const char *end) {
    nkb_buffer_print(out, "%s, %s, %s%s", nkb_fixed(vector.x, 4).text, nkb_fixed(vector.y, 4).text,
                     nkb_fixed(vector.z, 4).text, end);
}

/* Skips a step that changed nothing. */
static void add_share(nkb_buffer *out, const char *step, nkb_vector before, nkb_vector after) {
    nkb_vector change = {after.x - before.x, after.y - before.y, after.z - before.z};
    if (change.x != 0 || change.y != 0 || change.z != 0) {
        nkb_buffer_print(out, "%s: added ", step);
        add_vector(out, change, "\n");
    }
}

static const char *ground_state_of(bool is_airborne) {
    return is_airborne ? "in the air" : "on the ground";
}

static void add_forecast(const nkb_hit_record *record, nkb_buffer *out) {
    static const char *const reasons[] = {
        [NKB_UP_TO_DATE] = "there was less than one tick of lag to make up",
        [NKB_IN_MEDIUM] = "the victim was in or near a special block, such as water, a ladder or a cobweb",
        [NKB_ODD_MOTION] = "the victim was not standing on a block and not falling normally",
    };
    const nkb_forecast *forecast = &record->live.forecast;
    if (forecast->outlook == NKB_NOT_COMPENSATED) {
        return;
    }
    nkb_buffer_print(out, "Ping: about %s ms, %s; ", nkb_fixed(forecast->lag * forecast->tick_ms, 0).text,
                     forecast->is_measured ? "measured from knockback" : "as the server reports it");
    if (forecast->outlook != NKB_PREDICTED) {
        nkb_buffer_print(out, "not compensated, because %s\n", reasons[forecast->outlook]);
        return;
    }
    nkb_buffer_print(out, "compensated by looking %d tick%s ahead", forecast->ticks, forecast->ticks == 1 ? "" : "s");
    if (forecast->pushes > 0) {
        nkb_buffer_print(out, ", including %d earlier push%s", forecast->pushes, forecast->pushes == 1 ? "" : "es");
    }
    nkb_buffer_print(out, "\nOn the server, the victim was %s, %s blocks %s, with velocity ",
                     ground_state_of(record->live.hit.victim_airborne), nkb_fixed(fabs(forecast->rise), 2).text,
                     forecast->rise > 0 ? "lower" : "higher");
    add_vector(out, record->live.hit.victim_velocity, "\n");
}

static void add_sprint(const char *who, bool is_sprinting, int32_t ticks_ago, const nkb_profile *profile,
                       nkb_buffer *out) {
    if (!is_sprinting && ticks_ago > 0 && ticks_ago <= profile->sprint_memory) {
        nkb_buffer_print(out, "The %s sprinted %d tick%s ago, and sprint-memory counts that as sprinting\n", who,
                         ticks_ago, ticks_ago == 1 ? "" : "s");
    }
}

static void add_shaping_inputs(const nkb_profile *profile, const nkb_hit *hit, nkb_buffer *out) {
    if (hit->attack == NKB_PLAYER_MELEE) {
        add_sprint("attacker", hit->sprinting, hit->attacker_sprint_ticks_ago, profile, out);
        add_sprint("victim", hit->victim_sprinting, hit->victim_sprint_ticks_ago, profile, out);
    }
    if (hit->earlier.is_known) {
        nkb_buffer_print(out, "Combined with the push from %lld ticks ago: ",
                         (long long)hit->earlier.air_ticks + hit->earlier.ground_ticks);
        add_vector(out, hit->earlier.velocity, "\n");
    }
}

static void add_blast(const nkb_blast *blast, nkb_buffer *out) {
    if (blast->power > 0) {
        nkb_buffer_print(out, "Power %s, and %s%% of the victim was not behind blocks", nkb_fixed(blast->power, 1).text,
                         nkb_fixed(blast->exposure * 100, 0).text);
    } else {
        nkb_buffer_add(out, "The game's push: ");
        add_vector(out, blast->game_push, "");
    }
    nkb_buffer_print(out, "%s%s\n", blast->is_direct ? "; a direct hit" : "",
                     blast->is_in_window ? "; during the hit delay" : "");
    if (blast->is_pushed_by_plugin) {
        nkb_buffer_add(out, "Another plugin pushed the victim for this explosion. The profile's push replaced that.\n");
    }
}

static void add_inputs(const nkb_hit_record *record, const nkb_hit *hit, nkb_buffer *out) {
    nkb_buffer_print(out, "Hit: %s%s%s%s", hit->is_self ? "their own " : "", nkb_attack_name(hit->attack),
                     hit->is_stab ? " with a spear" : "", hit->sprinting ? ", sprinting," : "");
    if (!record->live.lacks_centre) {
        nkb_buffer_print(out, " from %s blocks",
                         nkb_fixed(hypot(hit->attacker_x - hit->victim_x, hit->attacker_z - hit->victim_z), 2).text);
    }
    if (!record->live.lacks_centre && nkb_is_explosion(hit->attack) && fabs(hit->victim_height) >= 0.0005) {
        nkb_buffer_print(out, ", %s above the feet", nkb_fixed(-hit->victim_height, 3).text);
    }
    if (hit->level > 0) {
        nkb_buffer_print(out, ", %s %d", hit->attack == NKB_ARROW ? "Punch" : "Knockback", hit->level);
    }
    if (hit->attack_knockback > 0) {
        nkb_buffer_print(out, ", attack_knockback %s", nkb_fixed(hit->attack_knockback, 2).text);
    }
    nkb_buffer_print(out, "; victim %s", ground_state_of(hit->victim_airborne));
    if (hit->victim_sprinting && hit->attack == NKB_PLAYER_MELEE) {
        bool is_toward = fabs(remainder((double)hit->victim_yaw - hit->attacker_yaw, 360)) > 90;
        nkb_buffer_print(out, ", sprinting %s", is_toward ? "toward the attacker" : "away");
    }
    if (hit->resistance > 0) {
        nkb_buffer_print(out, ", resistance %s", nkb_fixed(hit->resistance, 2).text);
    }
    nkb_buffer_add(out, "\nVelocity before: ");
    add_vector(out, hit->victim_velocity, "\n");
    if (nkb_is_area_push(hit->attack) && hit->attack != NKB_SWEEP) {
        add_blast(&hit->blast, out);
    }
    add_shaping_inputs(&record->profile, hit, out);
}

static void add_area_stages(const nkb_applied_hit *applied, nkb_buffer *out) {
    const nkb_stage_results *stages = &applied->stages;
    nkb_vector start = stages->after_first;
    size_t length = out->length;
    add_share(out, start.x == 0 && start.y == 0 && start.z == 0 ? "Removing the old velocity" : "Normal hit",
              applied->hit.victim_velocity, start);
    add_share(out, "The push", start, stages->after_second);
    if (out->length == length) {
        nkb_buffer_add(out,
                       "No push: the victim was behind a wall or too far away, or the profile has no push for this\n");
    }
    add_share(out, "Resistance and vertical-snap", stages->after_second, stages->final_velocity);
}

static void add_hit_stages(const nkb_applied_hit *applied, nkb_buffer *out) {
    const nkb_stage_results *stages = &applied->stages;
    if (!applied->had_first_stage) {
        nkb_buffer_add(out, "Base knockback: skipped because of knockback resistance\n");
    }
    add_share(out, "Base knockback, with friction", applied->hit.victim_velocity, stages->after_first);
    add_share(out, "Extra knockback", stages->after_first, stages->after_second);
    add_share(out, "Resistance, height limit, minimum and maximum", stages->after_second, stages->final_velocity);
}

void nkb_explain_hit(const nkb_hit_record *record, nkb_buffer *out) {
    nkb_applied_hit applied;
    nkb_verdict verdict = nkb_apply_profile(&record->profile, &record->live, &applied);
    add_inputs(record, &applied.hit, out);
    if (verdict != NKB_APPLIED) {
        return;
    }
    add_forecast(record, out);
    (nkb_is_area_push(applied.hit.attack) ? add_area_stages : add_hit_stages)(&applied, out);
    add_share(out, "The game's speed limit", applied.stages.final_velocity, applied.velocity);
    if (applied.is_sent_after_step) {
        nkb_buffer_add(out,
                       "With the modern algorithm, one tick of drag and gravity applies before this push is sent\n");
    }
}

void nkb_add_record_row(const nkb_hit_record *record, const char *profile_name, nkb_buffer *out) {
    const nkb_forecast *forecast = &record->live.forecast;
    nkb_applied_hit applied;
    nkb_verdict verdict = nkb_apply_profile(&record->profile, &record->live, &applied);
    nkb_vector result = verdict == NKB_APPLIED ? applied.stages.final_velocity : record->server_result;
    nkb_vector before = applied.hit.victim_velocity;
    if (verdict == NKB_NOT_COVERED) {
        applied.hit.sprinting = record->live.sprint.on_server && !applied.hit.is_stab;
    }
    if (verdict != NKB_NOT_FINITE && isfinite(result.x + result.y + result.z + before.x + before.y + before.z)) {
        double rise = forecast->outlook == NKB_PREDICTED ? forecast->rise : 0;
        nkb_add_hit_row(out, profile_name, &applied.hit, record->victim_y + rise, result);
    }
}
