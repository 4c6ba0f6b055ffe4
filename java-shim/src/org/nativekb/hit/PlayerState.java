package org.nativekb.hit;

import java.util.function.DoubleSupplier;
import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Profile;
import org.nativekb.diagnosis.HitReport;
import org.nativekb.diagnosis.PacketLog;
import org.nativekb.feature.EarlierPush;
import org.nativekb.feature.HitDelay;
import org.nativekb.feature.PingCompensation;
import org.nativekb.feature.PlayerKits;
import org.nativekb.server.Server;
import org.nativekb.server.network.Connection;

/** What is kept of a player, or of an NPC that looks like one. Only the volatile members are for other threads. */
public final class PlayerState {
    public final Player player;
    public final SprintState sprint;
    public final HitDelay hitDelay;
    public final PlayerKits.Slot kit = new PlayerKits.Slot();

    /** The name of their own profile, or null. */
    public volatile String assigned;
    /** Null unless their profile compounds hits, and its last push is the last that they got. */
    public volatile EarlierPush earlierPush;
    /** Null unless some profile compensates for ping. */
    public volatile PingCompensation.Track moves;
    /** For /kb why. Null before the first hit. */
    public volatile HitReport lastHit;
    /** For /kb why: the own profile of whoever hit them last. Null unless some profile turns the cooldown off. */
    public volatile Profile attackersProfile;

    /** Both are null for an NPC, and the first also where it cannot be reached. */
    public volatile Connection connection;
    public volatile PacketLog packets;

    final int entityId;
    final DoubleSupplier resistance;
    final ProfileChooser.Memory rules = new ProfileChooser.Memory();

    private Entity fishingHook;

    PlayerState(Player player, Server server) {
        this.player = player;
        entityId = player.getEntityId();
        sprint = new SprintState(player);
        hitDelay = new HitDelay(player, server);
        resistance = server.entities.resistanceOf(player);
    }

    /** Whether a client moves this player. An NPC never joins, and the server moves it. */
    public boolean hasClient() {
        return packets != null;
    }

    /** The damage that this deals to the player is that hook's, although its event names the angler. */
    public void takeRodHit(Entity hook, Runnable damage) {
        fishingHook = hook;
        try {
            damage.run();
        } finally {
            fishingHook = null;
        }
    }

    /** Once, since a listener may deal more damage inside that event. */
    Entity takeFishingHook() {
        Entity hook = fishingHook;
        fishingHook = null;
        return hook;
    }
}
