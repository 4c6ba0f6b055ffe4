package org.nativekb.family;

import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** What a family calls the game's own classes and members, which the stand-in has under 1.8.8's names. */
final class GameNames {
    static final String OLD = "net/minecraft/server/v1_8_R3/";
    static final String NEWER = "org/nativekb/modern/game/";

    private static final String PACKETS = "network/protocol/game/";

    /** The compiled class, then its package from 1.17, Spigot's name and Mojang's. */
    private static final String[][] CLASSES = {
        {"Entity", "world/entity/", "Entity", "Entity"},
        {"EntityLiving", "world/entity/", "EntityLiving", "LivingEntity"},
        {"EntityHuman", "world/entity/player/", "EntityHuman", "Player"},
        {"EntityPlayer", "server/level/", "EntityPlayer", "ServerPlayer"},
        {"EntityArmorStand", "world/entity/decoration/", "EntityArmorStand", "ArmorStand"},
        {"MinecraftServer", "server/", "MinecraftServer", "MinecraftServer"},
        {"PlayerConnection", "server/network/", "PlayerConnection", "ServerGamePacketListenerImpl"},
        {"NetworkManager", "network/", "NetworkManager", "Connection"},
        {"Packet", "network/protocol/", "Packet", "Packet"},
        {"PacketPlayInUseEntity", PACKETS, "PacketPlayInUseEntity", "ServerboundInteractPacket"},
        {"PacketPlayInArmAnimation", PACKETS, "PacketPlayInArmAnimation", "ServerboundSwingPacket"},
        {"PacketPlayOutEntityVelocity", PACKETS, "PacketPlayOutEntityVelocity", "ClientboundSetEntityMotionPacket"},
        {"PacketPlayOutExplosion", PACKETS, "PacketPlayOutExplosion", "ClientboundExplodePacket"},
    };

    /** From the compiled name to this family's. */
    final Map<String, String> classes = new HashMap<>();
    final Map<String, String> members = new HashMap<>();

    /** From this family's name to the compiled class that gives its shape. */
    final Map<String, String> shapes = new HashMap<>();

    GameNames(Family family) {
        boolean isMojangs = Feature.PAPER_1_21.isPresent();
        for (String[] row : CLASSES) {
            name(OLD + row[0], family.isAtLeast("1.17") ? row[1] + row[isMojangs ? 3 : 2]
                    : "server/" + packageOf(family) + "/" + row[0]);
        }
        if (family.isAtLeast("1.14")) {
            reshape("MinecraftServer", "ExecutorServer");
        }
        if (family.isAtLeast("1.17")) {
            name(NEWER + "Vec3", isMojangs ? "world/phys/Vec3" : "world/phys/Vec3D");
            nameMembers(isMojangs);
        }
        if (family.isAtLeast("1.19")) {
            name(NEWER + "RandomSource", "util/RandomSource");
        }
        if (family.isAtLeast("1.19.4")) {
            name(NEWER + "BundlePacket", "network/protocol/BundlePacket");
            name(NEWER + "ClientboundBundlePacket", PACKETS + "ClientboundBundlePacket");
        }
        if (family.isAtLeast("1.20.2")) {
            name(NEWER + "CommonListener", "server/network/ServerCommonPacketListenerImpl");
        }
        if (family.isAtLeast("1.20.3")) {
            reshape("PacketPlayOutExplosion", family.isAtLeast("1.21.2") ? "Explode1214" : "Explode1204");
        }
        if (isMojangs) {
            reshape("EntityLiving", "MojangLiving");
        }
        if (family.isAtLeast("26.3")) {
            reshape("PacketPlayOutEntityVelocity", "Motion263");
            reshape("PacketPlayOutExplosion", "Explode263");
            members.put("velocityChanged", "syncVelocity");
            for (String real : List.of("core/Holder", "core/component/DataComponents",
                    "core/component/DataComponentType", "world/entity/EquipmentSlot",
                    "world/entity/ai/attributes/Attributes", "world/item/component/PiercingWeapon")) {
                name(NEWER + "BrokenInternalsSpear$" + real.substring(real.lastIndexOf('/') + 1), real);
            }
        }
    }

    /** A download with Spigot's class names has members whose names say nothing, and change with each version. */
    private void nameMembers(boolean isMojangs) {
        if (isMojangs) {
            members.putAll(Map.of("playerConnection", "connection", "networkManager", "connection",
                    "postToMainThread", "wrapRunnable", "velocityChanged", "hurtMarked",
                    "noDamageTicks", "invulnerableTime", "yaw", "yRot", "pitch", "xRot"));
            return;
        }
        for (String member : List.of("playerConnection", "networkManager", "channel", "velocityChanged",
                "noDamageTicks", "postToMainThread", "subPackets", "packets", "playerKnockback", "knockbackX",
                "knockbackY", "knockbackZ", "yaw", "pitch", "random", "isShownTo", "isInteractable",
                "blocksBuilding", "addEntity")) {
            members.put(member, "obfuscated" + members.size());
        }
    }

    private void name(String compiled, String real) {
        classes.put(compiled, "net/minecraft/" + real);
        shapes.put("net/minecraft/" + real, compiled);
    }

    /** The newer class takes the place of 1.8.8's. */
    private void reshape(String old, String newer) {
        String real = classes.get(OLD + old);
        classes.put(NEWER + newer, real);
        shapes.put(real, NEWER + newer);
    }

    private static String packageOf(Family family) {
        return switch (family.version) {
            case "1.8.8" -> "v1_8_R3";
            case "1.10.2" -> "v1_10_R1";
            case "1.12.2" -> "v1_12_R1";
            case "1.16.5" -> "v1_16_R3";
            default -> throw new AssertionError("add the package of " + family.version);
        };
    }
}
