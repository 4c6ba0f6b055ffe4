package link;

import java.util.List;
import java.util.Optional;
import org.objectweb.asm.tree.AnnotationNode;

/** The servers that have a class or member, as the annotation of this name in the declarations gives them. */
record Since(String spigot, String paper, String until) {
    static final Since EVERY_SERVER = new Since("1.8.8", "", "");

    private static final String ANNOTATION = "Lorg/nativekb/declarations/Since;";

    /** A nested class with no annotation takes that of the class around it. */
    static Since ofClass(String name, ClassIndex declarations) {
        int nested = name.lastIndexOf('$');
        return declarations.find(name).flatMap(type -> among(type.invisibleAnnotations))
                .orElseGet(() -> nested < 0 ? EVERY_SERVER : ofClass(name.substring(0, nested), declarations));
    }

    static Since ofMember(Member member, ClassIndex declarations) {
        return among(member.annotations()).orElseGet(() -> ofClass(member.owner().name, declarations));
    }

    boolean includes(Api api) {
        return !api.isAtLeast(until)
                && (api.isAtLeast(spigot) || "paper".equals(api.kind()) && api.isAtLeast(paper));
    }

    /** Whether this API is of a kind that has it, but from before its first version or after its last. */
    boolean isAtOtherVersions(Api api) {
        return !includes(api) && (!spigot.isEmpty() || "paper".equals(api.kind()) && !paper.isEmpty());
    }

    private static Optional<Since> among(List<AnnotationNode> annotations) {
        return Optional.ofNullable(annotations).stream().flatMap(List::stream)
                .filter(annotation -> ANNOTATION.equals(annotation.desc)).findFirst()
                .map(since -> new Since(value(since, "spigot"), value(since, "paper"), value(since, "until")));
    }

    /** ASM lists names and values in turn. */
    private static String value(AnnotationNode annotation, String name) {
        int index = annotation.values == null ? -1 : annotation.values.indexOf(name);
        return index < 0 ? "" : (String) annotation.values.get(index + 1);
    }
}
