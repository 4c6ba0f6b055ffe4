package org.nativekb.hook;

import java.util.function.Consumer;
import org.bukkit.World;
import org.bukkit.entity.LivingEntity;
import org.bukkit.util.Vector;
import org.nativekb.combat.CombatServices;
import org.nativekb.combat.PendingHit;
import org.nativekb.combat.PendingHit.Stage;
import org.nativekb.combat.Vectors;
import org.nativekb.platform.HitTimer;
import org.nativekb.platform.WorldSounds;

/**
 * Finds the moment inside a plugin's damage call when the server has pushed. Writing any later would overwrite a push
 * that the plugin makes right after its call.
 */
final class DamageCalls {
    private final CombatServices services;
    private final Consumer<PendingHit> afterPush;
    private WorldSounds sounds;
    private boolean hasSearched;

    /** The one world that is listened to, until the next run of tasks. */
    private World world;
    private Runnable stopListening;
    private Runnable onSound;

    DamageCalls(CombatServices services, Consumer<PendingHit> afterPush) {
        this.services = services;
        this.afterPush = afterPush;
    }

    boolean canFollow(World any) {
        if (!hasSearched) {
            sounds = WorldSounds.of(any);
            hasSearched = true;
        }
        return sounds != null;
    }

    /** At the end of the hit's damage event. */
    void follow(PendingHit hit) {
        LivingEntity victim = hit.victim.entity;
        if (!canFollow(victim.getWorld())) {
            return;
        }
        int timer = HitTimer.of(victim);
        Vector before = victim.getVelocity();
        Object event = hit.event;
        // Armour that breaks makes its sound before the push.
        onSound = () -> {
            if (HitTimer.of(victim) != timer || !Vectors.areSame(victim.getVelocity(), before)) {
                onSound = null;
                if (hit.event == event && hit.stage == Stage.WAITING && hit.isOurs()) {
                    afterPush.accept(hit);
                }
            }
        };
        if (world != victim.getWorld()) {
            listenTo(victim.getWorld());
        }
    }

    void stop() {
        if (stopListening != null) {
            stopListening.run();
        }
        stopListening = null;
        world = null;
    }

    private void listenTo(World next) {
        if (world == null) {
            services.scheduler.globally(() -> {
                stop();
                onSound = null;
            });
        }
        stop();
        world = next;
        stopListening = sounds.listen(next, () -> {
            if (onSound != null) {
                onSound.run();
            }
        });
    }
}
