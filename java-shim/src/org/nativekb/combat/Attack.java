package org.nativekb.combat;

import org.bukkit.Location;
import org.bukkit.entity.LivingEntity;
import org.bukkit.util.Vector;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Configuration;
import org.nativekb.bridge.Forecast;
import org.nativekb.bridge.Profile;
import org.nativekb.bridge.ServerHit;
import org.nativekb.bridge.ServerHit.Delivery;
import org.nativekb.diagnosis.HitReport;

/** One hit, from its damage event until its velocity is sent. */
final class Attack {
    /** A modern server sends a projectile's push in the next tick. */
    private static final int OLDEST_TICKS = 2;

    final Source source;
    final LivingEntity victim;
    final Fighter fighter;
    final boolean isInsideWindow;
    final HitReport report = new HitReport();

    /** The plugin that last cancelled the damage. */
    String canceller;
    boolean wasCheckedForUnsent;

    private final Context context;
    private final Vector velocityAtStart;
    private final int tick;
    private final int timerAtStart;
    private boolean watched;
    private Location at;
    private Vector previous;
    private boolean isAirborne;
    private double resistance;
    private Forecast forecast;

    /**
     * {@code fighter} is null for a mob. With {@code watched}, no other plugin has seen the damage event yet, and none
     * will see it after us.
     */
    Attack(Context context, Source source, LivingEntity victim, Fighter fighter, boolean watched) {
        this.context = context;
        this.source = source;
        this.victim = victim;
        this.fighter = fighter;
        this.watched = watched;
        isInsideWindow = context.windowRemaining(victim) > 0;
        velocityAtStart = victim.getVelocity();
        tick = victim.getTicksLived();
        timerAtStart = victim.getNoDamageTicks();
    }

    void readAfterDamageEvent() {
        source.readPlace(context);
        at = victim.getLocation();
        previous = victim.getVelocity();
        isAirborne = !victim.isOnGround();
        resistance = context.game.resistanceOf(victim);
        watched &= !context.game.hasKnockbackListeners();
    }

    /** For a player, once the rest has been read. */
    void lookAhead(Profile profile) {
        if (profile.lookAhead > 0 && profile.covers(source.kind, false)) {
            forecast = Vectors.areSame(previous, velocityAtStart) ? context.ping.forecast(fighter, profile, report)
                    : PingCompensation.decline(report, "another plugin set the velocity that the hit starts from");
        }
    }

    void otherPluginsRan() {
        watched = false;
    }

    boolean isStale() {
        int age = victim.getTicksLived() - tick;
        return age < 0 || age > OLDEST_TICKS;
    }

    /** A made-up damage event starts no timer. */
    boolean hasLanded() {
        return victim.getNoDamageTicks() > timerAtStart || victim.getMaximumNoDamageTicks() <= OLDEST_TICKS;
    }

    boolean mayBeResisted() {
        return resistance > 0;
    }

    /**
     * Null when the velocity event is not this hit's. Inside a player's attack the event carries the velocity from
     * before the hit; from the entity tracker it carries the player's.
     */
    Delivery deliveryOf(Vector inEvent, Vector onPlayer) {
        if (Vectors.areSame(inEvent, onPlayer)) {
            return isStale() ? null : Delivery.DEFERRED;
        }
        if (source.kind != AttackKind.PLAYER || victim.getTicksLived() != tick
                || watched && !Vectors.areSame(inEvent, velocityAtStart)) {
            return null;
        }
        return watched ? Delivery.MELEE_WATCHED : Delivery.MELEE_UNWATCHED;
    }

    /** The velocity of the victim's profile, or null when the server's is to stay. */
    Vector askEngine(Delivery delivery, Vector outgoing) {
        Configuration config = context.config.current();
        ServerHit hit = config.hit();
        hit.setServer(context.game.isModern(), context.game.resistanceScales());
        source.fill(hit, source.isOwnClick || delivery.compareTo(Delivery.DEFERRED) < 0);
        hit.setVictim(at.getX(), at.getY(), at.getZ(), at.getY() - source.y());
        hit.setVictimState(fighter == null, isAirborne, resistance);
        hit.setPreviousVelocity(previous.getX(), previous.getY(), previous.getZ());
        hit.setForecast(forecast);
        hit.setOutgoingVelocity(delivery, outgoing.getX(), outgoing.getY(), outgoing.getZ());
        boolean isTaken = config.takeOver(at.getWorld().getName(), fighter == null ? null : fighter.assigned);
        report.setRecord(config.record());
        return isTaken ? new Vector(hit.replacementX(), hit.replacementY(), hit.replacementZ()) : null;
    }
}
