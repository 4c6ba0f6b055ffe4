/**
 * What other plugins may use: {@link org.nativekb.api.KnockbackService} to give players profiles, and
 * {@link org.nativekb.api.KnockbackEvent} to change or veto a hit. Compile against NativeKB.jar, do not shade it, and
 * name NativeKB under {@code depend} or {@code softdepend} in plugin.yml.
 */
package org.nativekb.api;
