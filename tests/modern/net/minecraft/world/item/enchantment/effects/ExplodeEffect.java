package net.minecraft.world.item.enchantment.effects;

import io.papermc.paper.event.entity.EntityKnockbackEvent.Cause;
import org.bukkit.util.Vector;
import org.nativekb.host.Mob;
import org.nativekb.modern.FamilyGame;

/** Wind Burst, which in Paper 1.21.4 and 26.1 pushes with no entity and no damage. */
public final class ExplodeEffect {
    private ExplodeEffect() {
    }

    public static void apply(FamilyGame game, Mob victim) {
        game.pushWithEvents(victim, null, Cause.EXPLOSION, new Vector(0, 1, 0));
    }
}
