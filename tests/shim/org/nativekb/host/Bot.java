package org.nativekb.host;

import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.UUID;
import org.bukkit.GameMode;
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
    /** What each explosion packet added along z, where it added anything. */
    public final List<Double> impulses = new ArrayList<>();
    public final List<String> chat = new ArrayList<>();
    public final Set<String> permissions = new HashSet<>();
    public UUID uniqueId = new UUID(1, getEntityId());
    public boolean isOperator;
    public boolean isNpc;
    public boolean sprinting;
    public String name = "Bot" + getEntityId();
    public float charge = 1;
    public boolean blocking;
    public boolean flying;
    public GameMode gameMode = GameMode.SURVIVAL;
    public boolean diesOfNextHit;
    public double attackDamage = 1;
    public double damageTaken;
    public Internals.EntityPlayer handle;

    /** A fork's own flag. */
    boolean hasSpentSprint;

    private final Host host;

    public Bot(Host host) {
        game = host.game;
        type = EntityType.PLAYER;
        this.host = host;
        handle = new Internals.EntityPlayer(host, this);
    }

    @Override
    public Internals.EntityPlayer getHandle() {
        return handle;
    }

    public void click(Mob target) {
        send(new Internals.PacketPlayInUseEntity(target.getEntityId(), Internals.Action.ATTACK));
    }

    public void sendSprint(boolean starts) {
        send((Runnable) () -> {
            host.events.fire(new PlayerToggleSprintEvent(this, starts));
            sprinting = starts;
            hasSpentSprint = false;
        });
    }

    public void send(Object packet) {
        handle.channel().runPendingTasks();
        handle.channel().writeInbound(packet);
    }

    public void receiveVelocity(Vector sent) {
        packets.add(packetAxis(sent.getX()) + "," + packetAxis(sent.getY()) + "," + packetAxis(sent.getZ()));
        packetTicks.add(host.tick);
    }

    private static int packetAxis(double speed) {
        return (int) (Math.max(-3.9, Math.min(3.9, speed)) * 8000);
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
        return isValid() && !isNpc;
    }

    @Override
    public boolean isValid() {
        return host.entities.contains(this);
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
        return charge;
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
