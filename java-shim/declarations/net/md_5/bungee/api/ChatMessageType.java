package net.md_5.bungee.api;

import org.nativekb.declarations.Since;

@Since(spigot = "1.9")
public enum ChatMessageType {
    ACTION_BAR
}
