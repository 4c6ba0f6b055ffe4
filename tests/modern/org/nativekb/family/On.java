package org.nativekb.family;

import java.lang.annotation.Retention;
import java.lang.annotation.RetentionPolicy;

/** The servers that a test runs on. A method's list replaces its class's, and with neither it is Paper. */
@Retention(RetentionPolicy.RUNTIME)
public @interface On {
    /** None means all. */
    Family[] value() default {};

    Family[] except() default {};
}
