/** Prints the time of the Java baseline as JSON. */
public final class Benchmarks {
    private static final double KNOWN_SLIDE = 1.984093576;

    private Benchmarks() {
    }

    public static void main(String[] arguments) {
        double slide = JavaMoves.knownSlide();
        if (!(Math.abs(slide - KNOWN_SLIDE) <= 1e-9)) {
            throw new IllegalStateException("the Java step slides " + slide + " blocks, and the game " + KNOWN_SLIDE);
        }
        String result = Harness.measureAsJson(JavaMoves.STEPS, new JavaMoves()::run);
        System.out.println("{\"java\": \"" + System.getProperty("java.version") + "\", \"results\": {\"move_java\": "
                + result + "}}");
    }
}
