package org.nativekb.platform;

import java.lang.reflect.Array;
import java.lang.reflect.Constructor;
import java.lang.reflect.Field;
import java.lang.reflect.Method;
import java.util.List;
import org.bukkit.entity.Player;

/** Buttons in chat, and the action bar. Any thread may send. */
public final class RichChat {
    private static final String API = "net.md_5.bungee.api.";
    private static final String CLICK = API + "chat.ClickEvent";
    private static final String HOVER = API + "chat.HoverEvent";
    private static final Class<?> BASE = Reflection.type(API + "chat.BaseComponent");
    private static final Class<?> ARRAY = BASE == null ? null : Array.newInstance(BASE, 0).getClass();
    private static final Constructor<?> NEW_TEXT =
            Reflection.constructor(Reflection.type(API + "chat.TextComponent"), String.class);
    private static final Constructor<?> NEW_CLICK =
            Reflection.constructor(Reflection.type(CLICK), Reflection.type(CLICK + "$Action"), String.class);
    private static final Constructor<?> NEW_HOVER =
            Reflection.constructor(Reflection.type(HOVER), Reflection.type(HOVER + "$Action"), ARRAY);
    private static final Method SET_COLOUR = Reflection.method(BASE, "setColor", Reflection.type(API + "ChatColor"));
    private static final Method SET_CLICK = Reflection.method(BASE, "setClickEvent", Reflection.type(CLICK));
    private static final Method SET_HOVER = Reflection.method(BASE, "setHoverEvent", Reflection.type(HOVER));
    private static final Object RUN = Reflection.constant(CLICK + "$Action", "RUN_COMMAND");
    private static final Object SUGGEST = Reflection.constant(CLICK + "$Action", "SUGGEST_COMMAND");
    private static final Object SHOW_TEXT = Reflection.constant(HOVER + "$Action", "SHOW_TEXT");
    private static final Object ACTION_BAR = Reflection.constant(API + "ChatMessageType", "ACTION_BAR");
    private static final byte OLD_ACTION_BAR = 2;

    private RichChat() {
    }

    public static boolean hasButtons(Player player) {
        return NEW_TEXT != null && NEW_CLICK != null && NEW_HOVER != null && SpigotApi.exists(player);
    }

    /** False, with nothing sent, on a server that has no buttons. */
    public static boolean send(Player player, List<ChatPart> parts) {
        return hasButtons(player) && SpigotApi.call(player, "sendMessage", new Class<?>[] {ARRAY},
                arrayOf(parts.stream().map(RichChat::componentOf).toArray()));
    }

    /** Where the server has no action bar, the line goes to chat. */
    public static void sendToActionBar(Player player, String line) {
        boolean isSent = ACTION_BAR != null && NEW_TEXT != null && SpigotApi.call(player, "sendMessage",
                new Class<?>[] {ACTION_BAR.getClass(), ARRAY}, ACTION_BAR, arrayOf(Reflection.make(NEW_TEXT, line)));
        if (!isSent && !sendOldPacket(player, line)) {
            player.sendMessage(line);
        }
    }

    private static Object componentOf(ChatPart part) {
        Object text = Reflection.make(NEW_TEXT, part.text);
        Reflection.call(SET_COLOUR, text, Reflection.constant(API + "ChatColor", part.colour.name()));
        if (part.hover != null) {
            Reflection.call(SET_HOVER, text,
                    Reflection.make(NEW_HOVER, SHOW_TEXT, arrayOf(Reflection.make(NEW_TEXT, part.hover))));
        }
        if (part.command != null) {
            Reflection.call(SET_CLICK, text, Reflection.make(NEW_CLICK, part.runs ? RUN : SUGGEST, part.command));
        }
        return text;
    }

    private static Object arrayOf(Object... components) {
        Object array = Array.newInstance(BASE, components.length);
        System.arraycopy(components, 0, array, 0, components.length);
        return array;
    }

    /** The game has the action bar from 1.8, but the API only from 1.9. */
    private static boolean sendOldPacket(Player player, String line) {
        Object handle = Handles.of(player);
        Field field = handle == null ? null : Reflection.publicField(handle.getClass(), "playerConnection");
        Object connection = field == null ? null : Reflection.read(field, handle);
        if (connection == null) {
            return false;
        }
        String game = field.getType().getName().replaceFirst("[^.]*$", "");
        Constructor<?> text = Reflection.constructor(Reflection.type(game + "ChatComponentText"), String.class);
        Constructor<?> packet = Reflection.constructor(Reflection.type(game + "PacketPlayOutChat"),
                Reflection.type(game + "IChatBaseComponent"), byte.class);
        Method send = Reflection.method(field.getType(), "sendPacket", Reflection.type(game + "Packet"));
        if (text == null || packet == null || send == null) {
            return false;
        }
        Reflection.call(send, connection, Reflection.make(packet, Reflection.make(text, line), OLD_ACTION_BAR));
        return true;
    }
}
