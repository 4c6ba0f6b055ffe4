/**
 * NativeKB's API for other plugins.
 *
 * <p>Use {@link org.nativekb.api.KnockbackService} to give a player a profile or a kit. Listen to
 * {@link org.nativekb.api.KnockbackEvent} to change the knockback of one hit.
 *
 * <p>Compile against {@code org.nativekb:nativekb-api} or NativeKB.jar, but do not shade it into your jar. List
 * NativeKB under {@code depend} or {@code softdepend} in your plugin.yml. Classes outside this package are internal,
 * and may change in any release.
 *
 * <p>No argument may be null, and no method returns null, unless its description says so. Velocities are in blocks
 * per tick, along the world's x, y and z axes.
 */
package org.nativekb.api;
