package org.nativekb.server;

import java.util.List;
import net.md_5.bungee.api.ChatColor;
import net.md_5.bungee.api.ChatMessageType;
import net.md_5.bungee.api.chat.BaseComponent;
import net.md_5.bungee.api.chat.ClickEvent;
import net.md_5.bungee.api.chat.HoverEvent;
import net.md_5.bungee.api.chat.TextComponent;
import org.bukkit.entity.Player;

/** Buttons in chat, and the action bar. Plain CraftBukkit has neither. Any thread may send. */
public final class RichChat {
    private static final boolean HAS_BUTTONS = Api.HAS_SPIGOT && Api.links(() -> TextComponent.class);

    private RichChat() {
    }

    public static boolean hasButtons() {
        return HAS_BUTTONS;
    }

    /** Only where it {@link #hasButtons}. */
    public static void send(Player player, List<ChatPart> parts) {
        Components.send(player, parts);
    }

    /** Where the server has no action bar, the line goes to chat. */
    public static void sendToActionBar(Server server, Player player, String line) {
        if (HAS_BUTTONS && server.version.hasModernCombat) {
            Components.sendToActionBar(player, line);
        } else if (!server.internals.network.sendToOldActionBar(player, line)) {
            player.sendMessage(line);
        }
    }

    /** Apart, since the JVM loads the chat library to verify it. */
    private static final class Components {
        static void send(Player player, List<ChatPart> parts) {
            player.spigot().sendMessage(parts.stream().map(Components::of).toArray(BaseComponent[]::new));
        }

        static void sendToActionBar(Player player, String line) {
            player.spigot().sendMessage(ChatMessageType.ACTION_BAR, new TextComponent(line));
        }

        private static BaseComponent of(ChatPart part) {
            TextComponent text = new TextComponent(part.text);
            text.setColor(ChatColor.getByChar(part.colour.code));
            if (part.hover != null) {
                text.setHoverEvent(new HoverEvent(HoverEvent.Action.SHOW_TEXT,
                        new BaseComponent[] {new TextComponent(part.hover)}));
            }
            if (part.command != null) {
                text.setClickEvent(new ClickEvent(
                        part.runs ? ClickEvent.Action.RUN_COMMAND : ClickEvent.Action.SUGGEST_COMMAND, part.command));
            }
            return text;
        }
    }
}
