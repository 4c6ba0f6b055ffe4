package org.bukkit.entity;

import java.util.Set;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import org.bukkit.Effect;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.Particle;
import org.bukkit.command.CommandSender;
import org.bukkit.permissions.PermissionAttachmentInfo;
import org.bukkit.plugin.Plugin;
import org.nativekb.declarations.Since;

public interface Player extends LivingEntity, CommandSender {
    String getName();

    boolean isOp();

    boolean isPermissionSet(String name);

    Set<PermissionAttachmentInfo> getEffectivePermissions();

    boolean isOnline();

    boolean isSprinting();

    void setSprinting(boolean sprinting);

    boolean isBlocking();

    boolean isFlying();

    GameMode getGameMode();

    default Spigot spigot() {
        throw new UnsupportedOperationException();
    }

    @Since(spigot = "1.9")
    default void spawnParticle(Particle particle, Location at, int count, double x, double y, double z,
            double speed) {
        throw new UnsupportedOperationException();
    }

    @Since(spigot = "1.12")
    default boolean isHandRaised() {
        throw new UnsupportedOperationException();
    }

    @Since(spigot = "1.16")
    default float getAttackCooldown() {
        throw new UnsupportedOperationException();
    }

    @Since(spigot = "1.16")
    default void attack(Entity target) {
        throw new UnsupportedOperationException();
    }

    @Since(spigot = "1.16")
    default void swingMainHand() {
        throw new UnsupportedOperationException();
    }

    @Since(spigot = "1.16.5")
    default int getPing() {
        throw new UnsupportedOperationException();
    }

    @Since(spigot = "1.18")
    default void showEntity(Plugin plugin, Entity entity) {
        throw new UnsupportedOperationException();
    }

    abstract class Spigot {
        public abstract void sendMessage(BaseComponent... parts);

        @Since(spigot = "1.9")
        public abstract void sendMessage(ChatMessageType place, BaseComponent... parts);

        @Since(spigot = "1.7.2", until = "1.13")
        public abstract void playEffect(Location at, Effect effect, int id, int data, float x, float y, float z,
                float speed, int count, int radius);
    }
}
