package org.bukkit.command;

public abstract class FormattedCommandAlias extends Command {
}
