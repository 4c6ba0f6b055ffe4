package org.nativekb.combat;

import org.bukkit.entity.Entity;
import org.bukkit.entity.Player;
import org.nativekb.bridge.Engine;

/** What a player's packets have said of their sprinting, and of the click that the server is handling. */
final class Sprint {
    /** MMC's. */
    boolean flag;
    boolean onClient;

    private final Player player;
    private int clickTick = -1;
    private int clickTarget;
    private boolean clickWasCharged;

    Sprint(Player player) {
        this.player = player;
    }

    /** For a player who was online before the plugin. */
    void readFromServer() {
        flag = player.isSprinting();
        onClient = flag;
    }

    void onPacket(Engine engine, boolean starts) {
        flag = engine.sprintFlagAfter(flag, starts, player.getNoDamageTicks(), player.getMaximumNoDamageTicks());
        onClient = starts;
    }

    /** Newer servers have spent the charge by the damage event. */
    void onClick(int targetId, boolean isCharged) {
        clickTick = player.getTicksLived();
        clickTarget = targetId;
        clickWasCharged = isCharged;
    }

    /** True once, for the damage that follows a click. A plugin's damage call looks the same in the event. */
    boolean takeClickOn(Entity victim) {
        boolean isOwn = clickTick == player.getTicksLived() && clickTarget == victim.getEntityId();
        clickTick = isOwn ? -1 : clickTick;
        return isOwn;
    }

    boolean clickWasCharged() {
        return clickWasCharged;
    }
}
