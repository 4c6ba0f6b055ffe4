package net.md_5.bungee.api.chat;

import net.md_5.bungee.api.ChatColor;

public abstract class BaseComponent {
    public String text;
    public ChatColor colour;
    public ClickEvent click;
    public HoverEvent hover;

    public void setColor(ChatColor color) {
        colour = color;
    }

    public void setClickEvent(ClickEvent event) {
        click = event;
    }

    public void setHoverEvent(HoverEvent event) {
        hover = event;
    }
}
