package org.nativekb.hit;

import org.bukkit.entity.Entity;
import org.bukkit.entity.LivingEntity;
import org.bukkit.entity.Projectile;
import org.bukkit.entity.TNTPrimed;
import org.bukkit.event.entity.EntityDamageByEntityEvent;
import org.bukkit.util.Vector;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Choice;

/** Who struck whom, and under which profile, as it was before other plugins saw the damage. It never changes. */
public final class Attack {
    public final LivingEntity victim;
    /** The victim's state; null for a mob. */
    public final PlayerState player;
    /** The player, mob, projectile or explosive that struck. Null for other damage, and for some explosions. */
    public final Entity source;
    /** Null for damage that no profile covers, such as a fall. */
    public final AttackKind kind;
    public final Choice choice;
    /** The victim is inside the no-damage window of an earlier hit. */
    public final boolean isInWindow;
    /** The profile decides this attack's knockback. */
    public final boolean isCovered;

    final Blow blow;
    /** The projectile or the explosion is the victim's own. */
    public final boolean isSelf;
    /** Null unless the profile compensates for ping. */
    final Vector velocityAtStart;

    private final int tick;

    Attack(LivingEntity victim, PlayerState player, Entity source, Blow blow, Choice choice, boolean isInWindow) {
        this.victim = victim;
        this.player = player;
        this.source = source;
        this.blow = blow;
        this.choice = choice;
        this.isInWindow = isInWindow;
        kind = blow.kind;
        tick = victim.getTicksLived();
        isSelf = kind != null && (kind.isProjectile() || kind.isExplosion()) && victim.equals(ownerOf(source));
        isCovered = kind != null && (isSelf && player != null ? choice.profile.coversOwn(kind)
                : choice.profile.covers(kind, player == null));
        velocityAtStart = choice.profile.lookAhead > 0 ? victim.getVelocity() : null;
    }

    /** A player's real attack. Its push is sent at once, and then undone in the server's copy of the velocity. */
    public boolean isClick() {
        return kind == AttackKind.PLAYER && !blow.isPluginDamage;
    }

    /** A plugin's call of the API's damage method. It has no second stage. */
    public boolean isPluginDamage() {
        return blow.isPluginDamage;
    }

    /** A snowball, egg, pearl or rod. */
    public boolean isHarmless() {
        return kind != null && kind.isProjectile() && kind != AttackKind.ARROW;
    }

    /** Whether the game gives a second push, for the weapon's Knockback or Punch. */
    public boolean hasLevel() {
        return blow.level > 0 || blow.attackKnockback > 0;
    }

    /** A hoglin throws its victim after the hit, and sets the velocity flag again. */
    public boolean throwsVictim() {
        return kind == AttackKind.MOB && !blow.isPluginDamage && HitKinds.throwsVictim(source);
    }

    /** Whether a client moves the victim, and so has to be sent the push. The server moves a mob or an NPC. */
    public boolean hasClient() {
        return player != null && player.hasClient();
    }

    /** Whether an event with this source, which may be null, is about this attack. Some name the shooter. */
    public boolean comesFrom(Entity named) {
        return named != null && (named.equals(source)
                || source instanceof Projectile && named.equals(((Projectile) source).getShooter()));
    }

    /** The same attack, for a push that starts in a later tick. */
    public Attack now() {
        return age() == 0 ? this : new Attack(victim, player, source, blow, choice, isInWindow);
    }

    /** In the victim's ticks. */
    public int age() {
        return victim.getTicksLived() - tick;
    }

    /** Once the damage is known not to be cancelled. */
    public void spendSprint() {
        if (blow.sprint != null) {
            blow.sprint.spend(blow.level > 0);
        }
    }

    /** Once the server has done the whole of a click. */
    public void noteSprintAfterClick() {
        if (blow.sprint != null) {
            blow.sprint.afterClick();
        }
    }

    /** Who shot it, lit it or broke it; null for nobody. */
    private static Object ownerOf(Entity source) {
        if (source instanceof Projectile) {
            return ((Projectile) source).getShooter();
        }
        if (source instanceof TNTPrimed) {
            return ((TNTPrimed) source).getSource();
        }
        Object blow = HitKinds.ofExplosive(source) == AttackKind.CRYSTAL ? source.getLastDamageCause() : null;
        Entity breaker = blow instanceof EntityDamageByEntityEvent ? ((EntityDamageByEntityEvent) blow).getDamager()
                : null;
        return breaker instanceof Projectile ? ((Projectile) breaker).getShooter() : breaker;
    }
}
