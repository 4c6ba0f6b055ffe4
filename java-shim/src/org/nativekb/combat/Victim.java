package org.nativekb.combat;

import java.util.ArrayList;
import java.util.List;
import org.bukkit.Server;
import org.bukkit.World;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.event.Event;
import org.bukkit.event.entity.EntityDamageEvent;
import org.nativekb.bridge.Facts;
import org.nativekb.config.LiveConfig;
import org.nativekb.diagnosis.HitReport;
import org.nativekb.platform.Attributes;
import org.nativekb.platform.Position;
import org.nativekb.platform.WorldNames;

/** What is kept of an entity that takes hits. Only the volatile members are for other threads than the entity's own. */
public class Victim {
    public final LivingEntity entity;

    /** The hit whose push has not been sent yet, or null. */
    public PendingHit pending;

    /** Whether a task is on its way for this victim. */
    public boolean hasTask;

    /** Set while the plugin itself deals a rod's hit. */
    public Entity fishingHook;

    final Attributes attributes;
    final Position position = new Position();

    /** For the rules. Null at first, and while it is in use. */
    volatile Facts spareFacts;

    /** The innermost hit whose damage event is running: a plugin's listener may cause another hit inside one. */
    private PendingHit opening;
    private PendingHit spare;
    private volatile PendingHit last;
    private String worldName;
    private String worldNames;
    private int suppressedSource;
    private int suppressedTick = -1;
    private List<Blast> blasts;

    Victim(LivingEntity entity) {
        this.entity = entity;
        attributes = new Attributes(entity);
    }

    /** Whether a client moves this entity, and so has to be sent its push. An NPC is moved by the server. */
    public boolean hasClient() {
        return false;
    }

    /** Starts a hit. The record of an earlier one is used again, so that a fight allocates little. */
    public PendingHit open(EntityDamageEvent event) {
        PendingHit hit = spare == null ? new PendingHit(this) : spare;
        spare = null;
        hit.start(event, opening);
        opening = hit;
        return hit;
    }

    /** Starts a push that has no damage event of its own. */
    public PendingHit openPush() {
        PendingHit hit = spare == null ? new PendingHit(this) : spare;
        spare = null;
        hit.start(null, null);
        return hit;
    }

    /** Null if the victim has not met that explosive in the last few ticks. */
    public Blast findBlast(int sourceId) {
        if (blasts == null) {
            return null;
        }
        blasts.removeIf(Blast::isOver);
        for (Blast blast : blasts) {
            if (blast.sourceId == sourceId) {
                return blast;
            }
        }
        return null;
    }

    /** In place of any other from that explosive. */
    public Blast addBlast(int sourceId) {
        blasts = blasts == null ? new ArrayList<>() : blasts;
        blasts.removeIf(older -> older.sourceId == sourceId);
        Blast blast = new Blast(this, sourceId);
        blasts.add(blast);
        return blast;
    }

    /** The hit that {@link #open} started for this event, or null. */
    public PendingHit close(Event event) {
        PendingHit hit = opening;
        if (hit == null || hit.event != event) {
            return null;
        }
        opening = hit.outer;
        hit.outer = null;
        return hit;
    }

    /** Makes it the hit that /kb why explains. */
    public void setLastHit(PendingHit hit) {
        PendingHit older = last;
        last = hit;
        if (older != null && older != pending) {
            recycle(older);
        }
    }

    /** For a hit that nothing refers to any more. */
    public void recycle(PendingHit hit) {
        hit.forgetEntities();
        spare = hit;
    }

    /** Null before the first hit. */
    public HitReport lastReport() {
        PendingHit hit = last;
        return hit == null ? null : hit.report;
    }

    /** Cancels this tick's further pushes from that entity, since the hit's whole result has been applied. */
    public void suppressPushesFrom(Entity source) {
        suppressedSource = source.getEntityId();
        suppressedTick = entity.getTicksLived();
    }

    public void stopSuppressing() {
        suppressedTick = -1;
    }

    public boolean suppressesPushFrom(Entity source) {
        return suppressedTick >= 0 && suppressedSource == source.getEntityId()
                && suppressedTick == entity.getTicksLived();
    }

    /** Asks the file about the place where the victim was last seen, to fill its caches. From any thread. */
    void repeatLastChoice(LiveConfig config) {
        String world = worldNames;
        if (world != null) {
            config.choose(world, null, position.x, position.y, position.z);
        }
    }

    boolean isIdle() {
        return pending == null && opening == null && !hasTask;
    }

    /** As {@link WorldNames#of}, which is too slow for every hit. */
    String worldNames(Server server) {
        World world = entity.getWorld();
        if (!world.getName().equals(worldName)) {
            worldName = world.getName();
            worldNames = WorldNames.of(server, world);
        }
        return worldNames;
    }
}
