package org.nativekb.host;

import io.netty.channel.embedded.EmbeddedChannel;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import java.util.stream.Collectors;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import net.minecraft.server.v1_8_R3.EntityPlayer;
import net.minecraft.server.v1_8_R3.Packet;
import net.minecraft.server.v1_8_R3.PacketPlayInArmAnimation;
import net.minecraft.server.v1_8_R3.PacketPlayInUseEntity;
import net.minecraft.server.v1_8_R3.PacketPlayInUseEntity.EnumEntityUseAction;
import net.minecraft.server.v1_8_R3.PlayerConnection;
import org.bukkit.Effect;
import org.bukkit.GameMode;
import org.bukkit.Location;
import org.bukkit.entity.Entity;
import org.bukkit.entity.EntityType;
import org.bukkit.entity.Player;
import org.bukkit.event.player.PlayerToggleSprintEvent;
import org.bukkit.permissions.PermissionAttachment;
import org.bukkit.permissions.PermissionAttachmentInfo;
import org.bukkit.util.Vector;

/** A connected player. */
public class Bot extends Mob implements Player {
    /** Velocity packets as "x,y,z", and the tick of each. */
    public final List<String> packets = new ArrayList<>();
    public final List<Integer> packetTicks = new ArrayList<>();
    /** The entity of each velocity packet that was not about this player. */
    public final List<Integer> othersMoved = new ArrayList<>();
    /** What each explosion packet added along z, where it added anything. */
    public final List<Double> impulses = new ArrayList<>();
    public final List<String> chat = new ArrayList<>();
    /** The lines that came with colours or buttons. Their text is in {@link #chat} too. */
    public final List<List<BaseComponent>> richLines = new ArrayList<>();
    public final List<String> actionBar = new ArrayList<>();
    public final List<Location> flames = new ArrayList<>();
    public final List<Location> sparks = new ArrayList<>();
    public final Set<String> permissions = new HashSet<>();
    public UUID uniqueId = new UUID(1, getEntityId());
    public boolean isOperator;
    public boolean isNpc;
    public boolean sprinting;
    public String name = "Bot" + getEntityId();
    /** For a recording. The charge is never more than this. */
    public float charge = 1;
    public int chargeEmptiedAt = -100;
    public double health = Double.POSITIVE_INFINITY;
    public boolean blocking;
    public boolean flying;
    public GameMode gameMode = GameMode.SURVIVAL;
    /** A death that a plugin undoes in the event. A player with no health stays dead. */
    public boolean diesOfNextHit;
    public double attackDamage = 1;
    public double damageTaken;
    public EntityPlayer handle;
    public final PlayerConnection connection;

    /** A fork's own flag. */
    boolean hasSpentSprint;

    private final Host host;

    public Bot(Host host) {
        game = host.game;
        type = EntityType.PLAYER;
        this.host = host;
        handle = new EntityPlayer(host, this);
        connection = handle.playerConnection;
    }

    @Override
    public EntityPlayer getHandle() {
        return ready(handle);
    }

    public void click(Mob target) {
        send(new PacketPlayInUseEntity(target.getEntityId(), EnumEntityUseAction.ATTACK));
    }

    public void swing() {
        send(new PacketPlayInArmAnimation());
    }

    public void sendSprint(boolean starts) {
        sendAction(() -> {
            host.events.fire(new PlayerToggleSprintEvent(this, starts));
            sprinting = starts;
            hasSpentSprint = false;
        });
    }

    /** Sends a packet that has no class here. The server runs the action when it handles that packet. */
    public void sendAction(Runnable action) {
        send(new Packet() {
            @Override
            public void arriveAt(PlayerConnection arrival) {
                action.run();
            }
        });
    }

    public void send(Packet packet) {
        channel().writeInbound(packet);
    }

    /** The channel, once its thread has nothing left to do. */
    public EmbeddedChannel channel() {
        connection.network().catchUp();
        return (EmbeddedChannel) connection.network().channel;
    }

    /** The server's way to this player's client. */
    public void sendToClient(Packet packet) {
        connection.network().sendPacket(packet);
    }

    public void receiveVelocity(int entityId, int x, int y, int z) {
        if (entityId == getEntityId()) {
            packets.add(x + "," + y + "," + z);
            packetTicks.add(host.tick);
        } else {
            othersMoved.add(entityId);
        }
    }

    public void receiveExplosion(Vector push) {
        if (push.getZ() != 0) {
            impulses.add(push.getZ());
        }
    }

    @Override
    public boolean isSprinting() {
        return sprinting;
    }

    @Override
    public void setSprinting(boolean isOn) {
        sprinting = isOn;
    }

    @Override
    public String getName() {
        return name;
    }

    @Override
    public boolean isOnline() {
        return host.entities.contains(this) && !isNpc;
    }

    @Override
    public boolean isValid() {
        return host.entities.contains(this) && !isDead();
    }

    @Override
    public boolean isDead() {
        return health <= 0;
    }

    @Override
    public boolean isBlocking() {
        return blocking;
    }

    @Override
    public boolean isFlying() {
        return flying;
    }

    @Override
    public float getAttackCooldown() {
        return chargeAfter(0.5);
    }

    public float chargeAfter(double partOfTick) {
        double ticks = Math.max(0, ticksLived - chargeEmptiedAt + handle.chargeTicksGiven() + partOfTick);
        return (float) Math.min(charge, ticks * (attackSpeed + attackSpeedModifiers.sum()) / 20);
    }

    @Override
    public void attack(Entity target) {
        game.attack(this, (Mob) target);
    }

    @Override
    public void sendMessage(String message) {
        chat.add(message);
    }

    @Override
    public Spigot spigot() {
        return new Spigot() {
            @Override
            public void sendMessage(BaseComponent... parts) {
                richLines.add(List.of(parts));
                chat.add(textOf(List.of(parts)));
            }

            @Override
            public void sendMessage(ChatMessageType place, BaseComponent... parts) {
                actionBar.add(textOf(List.of(parts)));
            }

            @Override
            public void playEffect(Location at, Effect effect, int id, int data, float dx, float dy, float dz,
                    float speed, int count, int radius) {
                (effect == Effect.FLAME ? flames : sparks).add(at);
            }
        };
    }

    static String textOf(List<BaseComponent> parts) {
        return parts.stream().map(part -> part.text).collect(Collectors.joining());
    }

    @Override
    public int getPing() {
        return handle.ping;
    }

    @Override
    public boolean hasPermission(String name) {
        return isOperator || isPermissionSet(name);
    }

    /** As with LuckPerms, * sets every permission. */
    @Override
    public boolean isPermissionSet(String name) {
        return permissions.contains(name) || permissions.contains("*")
                || isOperator && host.events.getPermission(name) != null;
    }

    @Override
    public Set<PermissionAttachmentInfo> getEffectivePermissions() {
        Set<PermissionAttachmentInfo> listed = new HashSet<>();
        permissions.forEach(given -> listed.add(new PermissionAttachmentInfo(given, new PermissionAttachment(), true)));
        host.events.forOperators.stream().filter(usual -> isOperator && !permissions.contains(usual))
                .forEach(usual -> listed.add(new PermissionAttachmentInfo(usual, null, true)));
        return listed;
    }

    @Override
    public boolean isOp() {
        return isOperator;
    }

    @Override
    public UUID getUniqueId() {
        return uniqueId;
    }

    @Override
    public GameMode getGameMode() {
        return gameMode;
    }
}
