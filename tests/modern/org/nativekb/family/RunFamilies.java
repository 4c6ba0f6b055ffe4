package org.nativekb.family;

import java.io.PrintWriter;
import java.lang.reflect.Method;
import java.net.URISyntaxException;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import org.junit.platform.commons.annotation.Testable;
import org.junit.platform.commons.support.AnnotationSupport;
import org.junit.platform.commons.support.ReflectionSupport;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.engine.support.descriptor.MethodSource;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;
import org.junit.platform.launcher.listeners.SummaryGeneratingListener;
import org.junit.platform.launcher.listeners.TestExecutionSummary;

/** Runs the tests of this folder on each family that they name, in one JVM. Arguments pick families. */
public final class RunFamilies {
    private static final int STACK_LINES = 12;

    private RunFamilies() {
    }

    public static void main(String[] names) throws URISyntaxException {
        List<Class<?>> classes = ReflectionSupport.findAllClassesInClasspathRoot(
                RunFamilies.class.getProtectionDomain().getCodeSource().getLocation().toURI(), any -> true,
                name -> name.endsWith("Test"));
        Launcher launcher = LauncherFactory.create();
        boolean hasPassed = true;
        for (Family family : Family.values()) {
            if (names.length == 0 || List.of(names).contains(family.name())) {
                hasPassed &= run(launcher, family, classes);
            }
        }
        System.exit(hasPassed ? 0 : 1);
    }

    private static boolean run(Launcher launcher, Family family, List<Class<?>> classes) {
        Family.running = family;
        Thread.currentThread().setContextClassLoader(new FamilyLoader(family));
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        classes.stream().filter(type -> Arrays.stream(type.getDeclaredMethods()).anyMatch(RunFamilies::runsHere))
                .forEach(type -> request.selectors(DiscoverySelectors.selectClass(type.getName())));
        request.filters((PostDiscoveryFilter) test -> FilterResult.includedIf(
                !(test.getSource().orElse(null) instanceof MethodSource source) || runsHere(source.getJavaMethod())));
        SummaryGeneratingListener listener = new SummaryGeneratingListener();
        launcher.execute(request.build(), listener);
        TestExecutionSummary summary = listener.getSummary();
        System.out.printf("%s: %d of %d passed in %d ms%n", family, summary.getTestsSucceededCount(),
                summary.getTestsFoundCount(), summary.getTimeFinished() - summary.getTimeStarted());
        summary.printFailuresTo(new PrintWriter(System.out), STACK_LINES);
        return summary.getTotalFailureCount() == 0 && summary.getTestsSucceededCount() > 0;
    }

    private static boolean runsHere(Method test) {
        Optional<On> list = AnnotationSupport.findAnnotation(test, On.class)
                .or(() -> AnnotationSupport.findAnnotation(test.getDeclaringClass(), On.class));
        return AnnotationSupport.isAnnotated(test, Testable.class)
                && list.map(RunFamilies::hasThisFamily).orElse(Family.current() == Family.PAPER);
    }

    private static boolean hasThisFamily(On on) {
        return (on.value().length == 0 || List.of(on.value()).contains(Family.current()))
                && !List.of(on.except()).contains(Family.current());
    }
}
