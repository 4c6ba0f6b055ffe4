package org.nativekb.declarations;

/**
 * The servers that have a class or member. With no such mark, that is Spigot 1.8.8 and every later one. A member takes
 * its class's. An empty version means never, and Paper has all that Spigot has.
 */
public @interface Since {
    String spigot() default "";

    String paper() default "";

    /** The first version without it. */
    String until() default "";
}
