package org.nativekb.tuning;

import java.util.Locale;
import java.util.function.Consumer;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Choice;
import org.nativekb.bridge.PushFigures;
import org.nativekb.hit.HitKinds;
import org.nativekb.hit.StandingTarget;
import org.nativekb.server.ArmourStands;

/** The armour stand of /kb dummy. The engine computes its knockback, and the server's physics moves it. */
final class Dummy implements PlayerTasks.Task {
    /** Nearer than any view distance, so that its chunk stays loaded. */
    private static final int MAX_BLOCKS_FROM_OWNER = 32;
    private static final double BLOCKS_AHEAD = 2.5;
    private static final double MAX_FALL = 8;
    /** More than a server skips for an entity that is far from players. */
    private static final int STILL_TICKS = 5;
    private static final int MAX_FLIGHT_TICKS = 400;
    private static final int TICKS_UNTIL_RETURN = 20;
    private static final int DEFAULT_HIT_DELAY = 20;
    /** In blocks per tick. A full bow gives 3. */
    private static final double MAX_SHOT_SPEED = 32;
    /** From the dummy's feet to the farthest place at which the largest projectile touches it. */
    private static final double SHOT_MARGIN = 4;

    private final TuningTools tuning;
    private final Player owner;
    /** Null to use the owner's profile. */
    private final String profile;
    private final Consumer<String> output;

    /** Null until the next tick places it. */
    private volatile LivingEntity stand;
    private Location home;
    private int tick;
    private int nextHitTick;
    private int lastHitTick;
    private int returnTick;

    /** Null while it stands still. The next three fields describe this flight. */
    private FlightTracker flight;
    private String profileUsed;
    private Vector firstPush;
    private int hits;

    Dummy(TuningTools tuning, Player owner, String profile, Consumer<String> output) {
        this.tuning = tuning;
        this.owner = owner;
        this.profile = profile;
        this.output = output;
    }

    @Override
    public boolean tick() {
        tick++;
        home = home == null ? findHome() : home;
        boolean isOwnerNear = stand == null ? isNearOwner(home) : tuning.scheduler.owns(stand)
                && stand.getWorld() == home.getWorld() && (isNearOwner(home) || isNearOwner(stand.getLocation()));
        if (!isOwnerNear) {
            output.accept("Removed your dummy, because you are more than " + MAX_BLOCKS_FROM_OWNER
                    + " blocks from it.");
            return false;
        }
        if (stand == null ? !place() : !stand.isValid()) {
            output.accept("Your dummy is gone. A command or another plugin removed it.");
            return false;
        } else if (flight != null) {
            follow();
        } else if (tick == returnTick || tick > returnTick && Heading.distance(stand.getLocation(), home) > 1) {
            // Water or a piston may move it too.
            goHome();
        }
        return true;
    }

    @Override
    public void end() {
        LivingEntity placed = stand;
        if (placed != null) {
            tuning.remove(placed);
        }
    }

    boolean is(Entity entity) {
        return entity != null && entity.equals(stand);
    }

    void onDamage(EntityDamageByEntityEvent event) {
        Entity damager = event.getDamager();
        AttackKind kind = tuning.scheduler.isNear(damager) ? HitKinds.of(event, damager) : null;
        if (kind == null || kind != AttackKind.PLAYER && !kind.isProjectile() || tick < nextHitTick
                || !owner.equals(TuningTools.responsiblePlayer(damager)) || !tuning.scheduler.isNear(owner)
                || !owner.isOnline()) {
            return;
        }
        StandingTarget target = tuning.combat.standingTarget;
        Choice choice = target.choose(profile, owner, damager);
        int delay = choice.profile.hitDelay < 0 ? DEFAULT_HIT_DELAY : choice.profile.hitDelay;
        nextHitTick = tick + delay - delay / 2;
        Vector velocity = target.take(event, kind, choice);
        if (velocity == null) {
            output.accept("Profile " + choice.profile.name
                    + " uses the server's own knockback for this hit, so the dummy does not move.");
            return;
        }
        if (flight == null) {
            flight = new FlightTracker(Heading.along(stand.getLocation(), velocity));
            firstPush = velocity;
            hits = 0;
        }
        hits++;
        lastHitTick = tick;
        profileUsed = choice.profile.name;
        stand.setVelocity(velocity);
    }

    private boolean isNearOwner(Location at) {
        return Heading.distance(owner.getLocation(), at) <= MAX_BLOCKS_FROM_OWNER;
    }

    /** In front of the owner if there is floor and room, or else where the owner stands. */
    private Location findHome() {
        Location at = owner.getLocation();
        Heading view = new Heading(at, at.getYaw());
        Location ahead = view.place(BLOCKS_AHEAD, 0, 0);
        return !isEmpty(ahead, -0.5) && isEmpty(ahead, 0.5) && isEmpty(ahead, 1.5) ? ahead : view.place(0, 0, 0);
    }

    private static boolean isEmpty(Location at, double above) {
        return at.getWorld().getBlockAt((int) Math.floor(at.getX()), (int) Math.floor(at.getY() + above),
                (int) Math.floor(at.getZ())).isEmpty();
    }

    private boolean place() {
        stand = ArmourStands.spawn(tuning.server, owner, home, this::isSolid);
        if (!stand.isValid()) {
            return false;
        }
        stand.setCustomName("Hit me");
        // This turns it to its owner.
        goHome();
        return true;
    }

    /** The game does not say which projectile asks. So none hits while somebody else's could reach the dummy. */
    private boolean isSolid() {
        LivingEntity placed = stand;
        return placed != null && tuning.scheduler.owns(placed) && placed.isValid()
                && placed.getNearbyEntities(MAX_SHOT_SPEED, MAX_SHOT_SPEED, MAX_SHOT_SPEED).stream()
                        .noneMatch(near -> isOthersShot(near) && canReach(near, placed));
    }

    private boolean isOthersShot(Entity entity) {
        return entity instanceof Projectile && !owner.equals(TuningTools.responsiblePlayer(entity));
    }

    /** In this tick. An arrow that sticks in a block keeps its last velocity. */
    private static boolean canReach(Entity shot, Entity target) {
        return !shot.isOnGround() && Heading.distance(shot.getLocation(), target.getLocation())
                <= shot.getVelocity().length() + SHOT_MARGIN;
    }

    private void goHome() {
        ArmourStands.move(stand, home);
        stand.setVelocity(new Vector(0, 0, 0));
    }

    private void follow() {
        Location at = stand.getLocation();
        flight.update(at);
        boolean hasFallen = at.getY() < home.getY() - MAX_FALL;
        int sinceHit = tick - lastHitTick;
        if (hasFallen || sinceHit > MAX_FLIGHT_TICKS || !isNearOwner(at)
                || Math.min(sinceHit, flight.stillTicks) >= STILL_TICKS && stand.isOnGround()) {
            PushFigures predicted = tuning.figuresOf(firstPush);
            String prediction = " Predicted: " + FlightTracker.describe(predicted.slide, predicted.height) + ".";
            output.accept(profileUsed + " on the dummy" + (hits > 1 ? ", " + hits + " hits: " : ": ")
                    + flight.describe() + (hasFallen ? ", and it fell off." : ".") + (hits > 1 ? "" : prediction));
            stand.setCustomName(String.format(Locale.ROOT, "%.2f blocks", flight.slide));
            flight = null;
            returnTick = tick + (stand.isOnGround() ? TICKS_UNTIL_RETURN : 1);
        }
    }
}
