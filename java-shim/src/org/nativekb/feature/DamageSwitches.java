package org.nativekb.feature;

import org.bukkit.entity.Player;
import org.bukkit.entity.Projectile;
import org.nativekb.bridge.AttackKind;
import org.nativekb.bridge.Feature;
import org.nativekb.bridge.Profile;
import org.nativekb.hit.Attack;
import org.nativekb.hit.FeaturesInUse;
import org.nativekb.hit.Players;
import org.nativekb.hit.ProfileChooser;

/** The keys that stop a hit altogether: sweep: off, in either player's profile, and bow-boost: off. */
public final class DamageSwitches {
    private final Players players;
    private final ProfileChooser chooser;
    private final FeaturesInUse features;

    public DamageSwitches(Players players, ProfileChooser chooser, FeaturesInUse features) {
        this.players = players;
        this.chooser = chooser;
        this.features = features;
    }

    public boolean forbid(Attack attack) {
        Profile profile = attack.choice.profile;
        if (attack.kind == AttackKind.SWEEP && features.has(Feature.SWEEP_OFF)) {
            Player attacker = (Player) attack.source;
            return profile.has(Feature.SWEEP_OFF)
                    || chooser.choose(attacker, players.add(attacker), attacker).profile.has(Feature.SWEEP_OFF);
        }
        return attack.kind == AttackKind.ARROW && profile.has(Feature.BOW_BOOST_OFF) && attack.player != null
                && attack.victim.equals(((Projectile) attack.source).getShooter());
    }
}
