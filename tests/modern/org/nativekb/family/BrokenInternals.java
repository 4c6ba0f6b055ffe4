package org.nativekb.family;

import static org.nativekb.family.BrokenInternals.Ability.BLAST;
import static org.nativekb.family.BrokenInternals.Ability.BUFFER;
import static org.nativekb.family.BrokenInternals.Ability.BUILD_IN_DUMMY;
import static org.nativekb.family.BrokenInternals.Ability.FAST_TURN;
import static org.nativekb.family.BrokenInternals.Ability.FORECAST;
import static org.nativekb.family.BrokenInternals.Ability.FORK_COMMAND;
import static org.nativekb.family.BrokenInternals.Ability.FORK_KIT;
import static org.nativekb.family.BrokenInternals.Ability.HIDDEN_DUMMY;
import static org.nativekb.family.BrokenInternals.Ability.LATER_PUSH;
import static org.nativekb.family.BrokenInternals.Ability.NO_COOLDOWN;
import static org.nativekb.family.BrokenInternals.Ability.PING;
import static org.nativekb.family.BrokenInternals.Ability.PLUGIN_DAMAGE;
import static org.nativekb.family.BrokenInternals.Ability.PRIVATE_DUMMY;
import static org.nativekb.family.BrokenInternals.Ability.REEL;
import static org.nativekb.family.BrokenInternals.Ability.RESISTANCE;
import static org.nativekb.family.BrokenInternals.Ability.ROD;
import static org.nativekb.family.BrokenInternals.Ability.SENT;
import static org.nativekb.family.BrokenInternals.Ability.SENT_BLAST;
import static org.nativekb.family.BrokenInternals.Ability.SENT_BUNDLE;
import static org.nativekb.family.BrokenInternals.Ability.SNOWBALL;
import static org.nativekb.family.BrokenInternals.Ability.SPEAR_BUFFER;
import static org.nativekb.family.BrokenInternals.Ability.WEAK_ATTACK;
import static org.nativekb.family.BrokenInternalsEdit.in;
import static org.nativekb.family.Family.PAPER;
import static org.nativekb.family.Family.PAPER_1_12;
import static org.nativekb.family.Family.PAPER_1_19;
import static org.nativekb.family.Family.PAPER_26_3;
import static org.nativekb.family.Family.SPIGOT_1_8;

import ga.windpvp.windspigot.knockback.KnockbackConfig;
import io.netty.channel.Channel;
import java.util.ArrayList;
import java.util.List;
import java.util.Queue;
import java.util.Random;
import java.util.Set;
import java.util.concurrent.ConcurrentLinkedQueue;
import java.util.concurrent.Future;
import net.minecraft.server.v1_8_R3.Entity;
import net.minecraft.server.v1_8_R3.EntityArmorStand;
import net.minecraft.server.v1_8_R3.EntityHuman;
import net.minecraft.server.v1_8_R3.EntityLiving;
import net.minecraft.server.v1_8_R3.EntityPlayer;
import net.minecraft.server.v1_8_R3.MinecraftServer;
import net.minecraft.server.v1_8_R3.NetworkManager;
import net.minecraft.server.v1_8_R3.PacketPlayInUseEntity;
import net.minecraft.server.v1_8_R3.PacketPlayOutEntityVelocity;
import net.minecraft.server.v1_8_R3.PacketPlayOutExplosion;
import org.bukkit.entity.FishHook;
import org.bukkit.event.player.PlayerFishEvent;
import org.nativekb.BrokenInternalsFight.ForkProfile;
import org.nativekb.host.Explosion;
import org.nativekb.host.Land;
import org.nativekb.host.Mob;
import org.nativekb.host.Modifiers.Modifier;
import org.nativekb.modern.game.BrokenInternalsSpear;
import org.nativekb.modern.game.BundlePacket;
import org.nativekb.modern.game.MojangLiving;
import org.nativekb.modern.game.Vec3;

/** Each of the plugin's look-ups: how a server can lack it, what the warning says, and what that admits to. */
public final class BrokenInternals {
    /** What an admin can see working. Whatever a warning does not admit to must still work. */
    public enum Ability {
        CLICK, SPRINT_HIT, ARROW, MOB_HIT, SNOWBALL, ROD, WINDOW, RESISTANCE, FAST_TURN, WEAK_ATTACK, NO_COOLDOWN,
        BUFFER, SPEAR_BUFFER, PLUGIN_DAMAGE, LATER_PUSH, BLAST, PING, FORECAST, REEL, FORK_KIT, SENT, SENT_BLAST,
        SENT_BUNDLE, DUMMY, HIDDEN_DUMMY, PRIVATE_DUMMY, BUILD_IN_DUMMY, FORK_COMMAND
    }

    /** {@code warning} is null where nothing tells the broken member from a working one. */
    public record Case(String lookup, String how, Family family, String version, BrokenInternalsEdit edit,
            String warning, Set<Ability> lost) {
    }

    private static final String UNSEEN = "see which packets players get. /kb why says 'not observed'";

    private final List<Case> cases = new ArrayList<>();

    private BrokenInternals() {
        handles();
        entities();
        pushes();
        timers();
        spears();
        worlds();
        stands();
        network();
        packets();
    }

    public static List<Case> all() {
        return new BrokenInternals().cases;
    }

    private void handles() {
        String blind = "look inside entities. Clicks and arrows get their profile, but other hits, some keys and";
        lookup("Handles.getter", SPIGOT_1_8, blind, RESISTANCE, BUFFER, PLUGIN_DAMAGE, LATER_PUSH, BLAST, PING,
                FORECAST, SENT, SENT_BLAST, HIDDEN_DUMMY, PRIVATE_DUMMY, BUILD_IN_DUMMY)
                .missing(in(Mob.class).rename("getHandle"))
                .idle(in(Mob.class).idle("getHandle", EntityLiving.class));
        lookup("Handles.getter", PAPER_26_3, blind, SNOWBALL, ROD, FAST_TURN, BUFFER, SPEAR_BUFFER, LATER_PUSH, SENT,
                SENT_BLAST, SENT_BUNDLE, PRIVATE_DUMMY, BUILD_IN_DUMMY)
                .missing(in(Mob.class).rename("getHandle"));
    }

    private void entities() {
        lookup("EntityInternals.attributes", SPIGOT_1_8, "read knockback resistance", RESISTANCE)
                .missing(in(Entity.class).rename("getAttributeMap"))
                .idle(in(Entity.class).idle("a", Object.class));
        lookup("EntityInternals.savedFlag", PAPER_1_12, "use 'attack-cooldown: off'", NO_COOLDOWN)
                .missing(in(Entity.class).rename("getAttributeMap"))
                .missing(in(Modifier.class).rename("a"))
                .idle(in(Modifier.class).idle("a", Modifier.class));
        lookup("EntityInternals.yaw", PAPER, "read where a player's body faces", FAST_TURN)
                .missing(in(Entity.class).retype("yaw", "pitch"))
                .idle(in(Entity.class).decoys(float.class, "yaw", "pitch"));
        lookup("EntityInternals.oldCharge", PAPER_1_12, "A weak attack can count as a sprint hit", WEAK_ATTACK)
                .missing(in(EntityHuman.class).remove("n", float.class))
                .idle(in(EntityHuman.class).empty("n", float.class));
        lookup("EntityInternals.oldPing", SPIGOT_1_8, "read a player's ping", PING, FORECAST)
                .missing(in(EntityPlayer.class).rename("ping"))
                .silent("a player on the same network has a ping of 0 too",
                        in(EntityPlayer.class).decoy("ping", int.class));
        lookup("EntityInternals.hookRemoval", PAPER_1_19, "bring a fishing hook in", REEL)
                .missing(in(PlayerFishEvent.class).rename("getHook"))
                .idle(in(PlayerFishEvent.class).idle("getHook", FishHook.class));
        lookup("Forks.profileOf", SPIGOT_1_8, "read the server's own knockback profiles", FORK_KIT)
                .missing(in(ForkProfile.class).rename("getName"))
                .idle(in(ForkProfile.class).idle("getName", String.class));
        lookup("Forks.profileByName", SPIGOT_1_8, "follow the server's own /kb", FORK_COMMAND)
                .missing(in(KnockbackConfig.class).rename("getKbProfileByName"))
                .idle(in(KnockbackConfig.class).idle("getKbProfileByName", KnockbackConfig.Profile.class));
    }

    private void pushes() {
        String unseenPush = "see when another plugin pushes a player right after";
        lookup("VelocityFlag.flag", PAPER, unseenPush, LATER_PUSH)
                .missing(in(Entity.class).retype("velocityChanged"))
                .idle(in(Entity.class).decoys(boolean.class, "velocityChanged"));
        lookup("VelocityFlag.flag", SPIGOT_1_8, unseenPush)
                .missing(in(Entity.class).retype("velocityChanged"));
        lookup("HurtSounds.random", SPIGOT_1_8, "follow a plugin's damage, so such damage uses the server's own "
                + "knockback. The profile may replace a plugin's push", PLUGIN_DAMAGE, LATER_PUSH)
                .missing(in(Entity.class).retype("random"))
                .idle(in(Entity.class).decoy("random", Random.class, Random.class));
    }

    private void timers() {
        String noWindow = "start the hit delay itself. 'hit-delay' does not work, and from 1.21, snowballs, eggs, "
                + "pearls and rods do not push players";
        new Rows("EntityInternals.oldTimer", PAPER, "1.21.1", noWindow, Set.of(SNOWBALL, ROD))
                .missing(in(Entity.class).retype("noDamageTicks"))
                .idle(in(Entity.class).decoys(int.class, "noDamageTicks"));
        lookup("EntityInternals.movedTimer", PAPER_26_3, noWindow + ". 'attack-buffer' does not work either", SNOWBALL,
                ROD, BUFFER, SPEAR_BUFFER)
                .missing(in(MojangLiving.class).rename("damageCooldownTime"))
                .idle(in(MojangLiving.class).decoy("damageCooldownTime", int.class));
    }

    private void spears() {
        String noJab = "'attack-buffer' does not work for spears";
        lookup("EntityInternals.chargeTicks", PAPER_26_3, noJab, SPEAR_BUFFER)
                .missing(in(MojangLiving.class).rename("attackStrengthTicker"))
                .idle(in(MojangLiving.class).decoy("attackStrengthTicker", int.class));
        lookup("Spears.members", PAPER_26_3, noJab, SPEAR_BUFFER)
                .missing(in(BrokenInternalsSpear.class).rename("stabAttack"))
                .idle(in(BrokenInternalsSpear.class).idle("stabAttack", boolean.class));
    }

    private void worlds() {
        lookup("WorldInternals.exposure", SPIGOT_1_8, "some or all explosions use the server's own", BLAST)
                .missing(in(Land.class).remove("a", float.class).and(in(Explosion.class).remove("a", float.class)))
                .idle(in(Land.class).empty("a", float.class));
        lookup("WorldInternals.shapes", SPIGOT_1_8, "'ping-compensation' does not work", PING, FORECAST)
                .missing(in(Land.class).rename("a"))
                .idle(in(Land.class).idle("a", List.class));
    }

    private void stands() {
        lookup("StandInternals.members", SPIGOT_1_8, "may stop their hits, or be saved", HIDDEN_DUMMY, PRIVATE_DUMMY)
                .missing(in(EntityPlayer.class).remove("isShownTo", boolean.class))
                .missing(in(Entity.class).remove("save", boolean.class))
                .idle(in(EntityArmorStand.class).empty("isInteractable", boolean.class));
        lookup("StandInternals.members", PAPER_26_3, "may stop their hits. Everything", PRIVATE_DUMMY)
                .idle(in(EntityArmorStand.class).empty("isInteractable", boolean.class));
        lookup("StandInternals.blocksBuilding", PAPER_1_19, "place blocks where a dummy stands", BUILD_IN_DUMMY)
                .missing(in(Entity.class).retype("id"))
                .idle(in(Entity.class).decoys(boolean.class, "blocksBuilding"));
    }

    private void network() {
        lookup("NetworkInternals.pathToChannel", SPIGOT_1_8, UNSEEN, BUFFER, SENT, SENT_BLAST)
                .missing(in(NetworkManager.class).retype("channel"))
                .idle(in(NetworkManager.class).decoy("channel", Channel.class));
        lookup("NetworkInternals.packetQueue", SPIGOT_1_8, "among the players' packets, so 'attack-buffer' does not",
                BUFFER)
                .missing(in(MinecraftServer.class).rename("postToMainThread"))
                .idle(in(MinecraftServer.class).idle("postToMainThread", Future.class));
        lookup("NetworkInternals.processQueue", PAPER_1_12, "act right after the players' packets")
                .missing(in(MinecraftServer.class).rename("processQueue"))
                .idle(in(MinecraftServer.class).decoy("processQueue", Queue.class, ConcurrentLinkedQueue.class));
    }

    private void packets() {
        lookup("Packets.velocity", SPIGOT_1_8, UNSEEN, SENT)
                .missing(in(PacketPlayOutEntityVelocity.class).retype("b"))
                .idle(in(PacketPlayOutEntityVelocity.class).decoys(int.class, "a", "b", "c", "d"));
        String noBlasts = "read explosion packets, so /kb why does not show them";
        lookup("Packets.explosion", SPIGOT_1_8, noBlasts, SENT_BLAST)
                .missing(in(PacketPlayOutExplosion.class).retype("f"))
                .idle(in(PacketPlayOutExplosion.class).decoys(float.class, "d", "f", "g", "h"));
        lookup("Packets.explosion", PAPER, noBlasts, SENT_BLAST)
                .missing(in(Vec3.class).retype("x"))
                .idle(in(Vec3.class).decoys(double.class, "x", "y", "z"));
        lookup("Packets.bundle", PAPER, "open bundles of packets, so /kb why does not show a push in one", SENT_BUNDLE)
                .missing(in(BundlePacket.class).retype("packets"))
                .idle(in(BundlePacket.class).decoy("packets", Iterable.class));
        lookup("Packets.attack", SPIGOT_1_8, "read attack packets, so 'attack-buffer' does not work", BUFFER)
                .missing(in(PacketPlayInUseEntity.class).retype("a"))
                .idle(in(PacketPlayInUseEntity.class).decoy("a", int.class));
    }

    private Rows lookup(String field, Family family, String warning, Ability... lost) {
        return new Rows(field, family, family.version, warning, Set.of(lost));
    }

    private final class Rows {
        private final Case common;

        Rows(String field, Family family, String version, String warning, Set<Ability> lost) {
            common = new Case(field, null, family, version, null, warning, lost);
        }

        Rows missing(BrokenInternalsEdit edit) {
            return add("missing", edit, common.warning);
        }

        Rows idle(BrokenInternalsEdit edit) {
            return add("idle", edit, common.warning);
        }

        /** For an idle member whose answers a working one could give too. */
        Rows silent(String reason, BrokenInternalsEdit edit) {
            return add("idle, unnoticed because " + reason, edit, null);
        }

        private Rows add(String how, BrokenInternalsEdit edit, String warning) {
            cases.add(new Case(common.lookup, how, common.family, common.version, edit, warning, common.lost));
            return this;
        }
    }
}
