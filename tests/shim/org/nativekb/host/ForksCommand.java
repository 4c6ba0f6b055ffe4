package org.nativekb.host;

import ga.windpvp.windspigot.knockback.KnockbackConfig;
import java.util.ArrayList;
import java.util.List;
import org.bukkit.command.Command;
import org.bukkit.command.CommandSender;

/** The /kb of WindSpigot 55a609f (KnockbackCommand), without its menus. It ignores what it does not know. */
public final class ForksCommand extends Command {
    public static final String PERMISSION = "windspigot.command.knockback";

    public final List<String> heard = new ArrayList<>();

    /** Before the plugin starts. */
    public void register(Host host) {
        KnockbackConfig.reset();
        host.commands.register("ns", this, "kb");
    }

    @Override
    public boolean execute(CommandSender sender, String label, String[] words) {
        heard.add(String.join(" ", words));
        KnockbackConfig.Profile profile = words.length < 2 ? null : KnockbackConfig.getKbProfileByName(words[1]);
        if (profile == null || !(sender instanceof Bot) || !testPermissionSilent(sender)) {
            return false;
        }
        if (words.length == 2 && "load".equals(words[0])) {
            KnockbackConfig.current = profile;
        } else if (words.length == 4 && "edit".equals(words[0]) && words[3].matches("[\\d.]+")) {
            profile.horizontal = "horizontal".equals(words[2]) ? words[3] : profile.horizontal;
            profile.rodVertical = "rod-vertical".equals(words[2]) ? words[3] : profile.rodVertical;
        }
        return false;
    }

    @Override
    public List<String> tabComplete(CommandSender sender, String label, String[] words) {
        return List.of("the fork's");
    }

    @Override
    public boolean testPermissionSilent(CommandSender sender) {
        return sender.hasPermission(PERMISSION);
    }
}
