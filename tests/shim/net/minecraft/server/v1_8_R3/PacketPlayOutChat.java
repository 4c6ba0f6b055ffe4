package net.minecraft.server.v1_8_R3;

import org.nativekb.host.Bot;

public record PacketPlayOutChat(IChatBaseComponent text, byte position) implements Packet {
    private static final byte ACTION_BAR = 2;

    @Override
    public void showTo(Bot player) {
        (position == ACTION_BAR ? player.actionBar : player.chat).add(text.getText());
    }
}
